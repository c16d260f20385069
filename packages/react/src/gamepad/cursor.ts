const ROOTS = '.lines-game, .lines-board, .lines-replay'
const RING = { outline: '2px solid Highlight', outlineOffset: '2px' }
const STILL = { preventScroll: true }

/** The ring that shows where a gamepad is, which `:focus-visible` would not after a mouse. */
export interface Cursor {
  /** The control that has the ring, while it is shown. */
  at: () => HTMLElement | undefined
  /** Shows the ring, and takes the focus for it unless another board or game has that. */
  show: () => void
  /** Keeps a ring that is shown on the focus, and the focus on a control. */
  follow: () => void
  hide: () => void
}

/** The element that has the focus, however deep in open shadow roots. */
function focusIn(root: DocumentOrShadowRoot): HTMLElement | null {
  const element = root.activeElement as HTMLElement | null
  return (element?.shadowRoot && focusIn(element.shadowRoot)) ?? element
}

/** An element and all that is round it, through shadow roots. */
function pathOf(element: Element | null | undefined): Element[] {
  const parent = element?.parentElement ?? (element?.parentNode as ShadowRoot | null)?.host
  return element ? [element, ...pathOf(parent)] : []
}

/** Makes the cursor for the board or game that `target` is, or holds. */
export function createCursor(target: HTMLElement): Cursor {
  const page = target.ownerDocument
  let marked: HTMLElement | undefined
  let ring: Animation | undefined

  function mark(control: HTMLElement | undefined): void {
    if (control === marked) return
    marked?.removeAttribute('data-cursor')
    control?.setAttribute('data-cursor', '')
    marked = control
    ring?.cancel()
    // Our styles do not reach a host's own control. An animation does, and changes none of its styles.
    const isBare = control && getComputedStyle(control).outlineStyle === 'none'
    ring = isBare ? control.animate?.(RING, { fill: 'forwards' }) : undefined
  }

  function focused(): HTMLElement | undefined {
    const element = focusIn(page)
    return element && element !== page.body && pathOf(element).includes(target)
      ? element
      : undefined
  }

  function enter(): void {
    const root = target.matches(ROOTS) ? target : target.querySelector<HTMLElement>(ROOTS)
    ;(root ?? target).focus(STILL)
  }

  function follow(): void {
    const element = focused()
    // A game's own box holds the focus between two pages, and passes it on by itself.
    const isLost = element
      ? element.tabIndex < 0 && !element.matches(ROOTS)
      : page.activeElement === page.body
    if (isLost) enter()
    mark(focused())
  }

  return {
    at: () => marked,
    show() {
      const isTaken = pathOf(focusIn(page)).some((element) => element.matches(ROOTS))
      if (!focused() && !isTaken) enter()
      follow()
    },
    follow: () => marked && follow(),
    hide: () => mark(undefined),
  }
}
