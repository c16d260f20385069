/** Moves the focus to the board, from a button that is about to go and would take it along. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus({ preventScroll: true })
}
