import { FLAG_ATTRIBUTES, TEXT_ATTRIBUTES } from './attributes.js'

/** Gives a class of elements a property for each attribute, which reads and writes that attribute. */
export function reflectAttributes(prototype: HTMLElement): void {
  function reflect(
    property: string,
    name: string,
    convert: (text: string | null) => unknown,
  ): void {
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: HTMLElement) {
        return convert(this.getAttribute(name))
      },
      set(this: HTMLElement, value?: string | number | boolean | object | null) {
        if (value === null || value === undefined) this.removeAttribute(name)
        else this.setAttribute(name, typeof value === 'object' ? JSON.stringify(value) : `${value}`)
      },
    })
  }
  for (const [property, name] of Object.entries(TEXT_ATTRIBUTES))
    reflect(property, name, (text) => text)
  for (const [property, { name, byDefault }] of Object.entries(FLAG_ATTRIBUTES))
    reflect(property, name, (text) =>
      text === null ? byDefault : text.trim().toLowerCase() !== 'false',
    )
}

/** A property that was set before the script loaded hides its setter, so this sets it again. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const [property, value] of Object.entries(element))
    if (property in Object.getPrototypeOf(element)) {
      Reflect.deleteProperty(element, property)
      Reflect.set(element, property, value)
    }
}
