/**
 * Notes that the player gets about an element by arrows, until they use Tab or a pointer there.
 * Meanwhile no field keeps an arrow that it can do without.
 */
export function startSteering(scope: Element): void {
  scope.setAttribute('data-steered', '')
  for (const type of ['keydown', 'pointerdown']) scope.addEventListener(type, stopSteering, true)
}

function stopSteering(event: Event): void {
  if (event.type === 'keydown' && (event as KeyboardEvent).key !== 'Tab') return
  const scope = event.currentTarget as Element
  scope.removeAttribute('data-steered')
  for (const type of ['keydown', 'pointerdown']) scope.removeEventListener(type, stopSteering, true)
}

/** Whether the player came to an element by arrows or a gamepad, and so may have nothing else. */
export function isSteered(element: Element): boolean {
  return Boolean(element.closest('[data-steered], [data-cursor]'))
}
