/** Keeps the focus on the game's own box until a page comes for it. The box's `focus()` would pass it on. */
export function holdFocus(
  root: HTMLElement,
  options: FocusOptions = { preventScroll: true },
): void {
  HTMLElement.prototype.focus.call(root, options)
}

/** Whether the player gets about the game by arrows, and so needs a control to have the focus. The board's package marks that. */
export function isSteered(root: HTMLElement): boolean {
  return Boolean(root.closest('[data-steered]'))
}
