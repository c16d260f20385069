const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex], slot'

/** All that Tab could reach inside an element, shown or not, with every radio button and whatever is slotted in. */
export function controlsIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].flatMap(controlsAt)
}

function controlsAt(element: Element): HTMLElement[] {
  if (element.matches('slot'))
    return element
      .assignedElements()
      .flatMap((slotted) => [...controlsAt(slotted), ...controlsIn(slotted)])
  const control = element as HTMLElement
  // A panel that is still arriving takes no press.
  const isIdle = control.matches(':disabled') || control.closest('[inert], [data-arriving]')
  return control.tabIndex < 0 || isIdle ? [] : [control]
}

/** Whether an element has the focus, even while its window has not. */
export function hasFocus(element: Element): boolean {
  return (element.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement === element
}

/** Where a control is for the eye. A field may be hidden in its label, and a cell stands for its grid. */
export function boxOf(control: Element): DOMRect {
  return (control.closest('label, .lines-grid') ?? control).getBoundingClientRect()
}
