import { spellingsOf, textOf, type AttributeTable } from './attributes.js'

type Value = string | number | boolean | object | null | undefined

/** Gives a class of elements a property for each attribute, which reads and writes that attribute. */
export function reflectAttributes(prototype: HTMLElement, table: AttributeTable): void {
  for (const [property, name] of Object.entries(table.text))
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: HTMLElement) {
        return textOf(this, name)
      },
      set(this: HTMLElement, value: Value) {
        write(this, name, toText(value))
      },
    })
  for (const [property, { name, byDefault }] of Object.entries(table.flags))
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: HTMLElement) {
        const text = textOf(this, name)
        return text === null ? byDefault : !isFalse(text)
      },
      set(this: HTMLElement, value: Value) {
        const text = toText(value)
        // As with HTML's own flags, so that a selector such as `[paused]` tells the truth.
        write(this, name, !byDefault && isFalse(text) ? null : text)
      },
    })
}

/** Gives a class of elements properties that no attribute could hold. Each is `null` until it is set. */
export function keepProperties<Kind extends HTMLElement>(
  prototype: Kind,
  properties: (keyof Kind)[],
  onSet: (element: Kind) => void,
): void {
  for (const property of properties) {
    const values = new WeakMap<Kind, unknown>()
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: Kind) {
        return values.get(this) ?? null
      },
      set(this: Kind, value: unknown) {
        values.set(this, value)
        onSet(this)
      },
    })
  }
}

/** A property that was set before the script loaded hides its setter, so this sets it again. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const [property, value] of Object.entries(element))
    if (property in Object.getPrototypeOf(element)) {
      Reflect.deleteProperty(element, property)
      Reflect.set(element, property, value)
    }
}

function write(element: Element, name: string, text: string | null): void {
  for (const spelling of spellingsOf(name))
    if (spelling === name && text !== null) element.setAttribute(name, text)
    else element.removeAttribute(spelling)
}

function toText(value: Value): string | null {
  if (value === null || value === undefined) return null
  return typeof value === 'object' ? JSON.stringify(value) : `${value}`
}

function isFalse(text: string | null): boolean {
  return text?.trim().toLowerCase() === 'false'
}
