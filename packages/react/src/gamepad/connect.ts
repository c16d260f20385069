import { createCursor } from './cursor.js'
import { createKeyReader } from './keys.js'
import { press } from './press.js'

/**
 * Lets any gamepad play the board, replay or game that `target` is or holds, and returns what undoes
 * that. The d-pad and the left stick are the arrows, A is Enter, and B is Escape, or else the game's
 * way back. The first press only shows the cursor, and takes the focus unless another board has it.
 * The cursor stays until a pointer or a key is used. Its control has the attribute `data-cursor`.
 */
export function connectGamepad(target: HTMLElement): () => void {
  const view = target.ownerDocument.defaultView!
  const cursor = createCursor(target)
  const readKeys = createKeyReader()
  let frame = 0

  // By frames, so that nothing runs while the page is hidden.
  function poll(now: number): void {
    const pads = padsOf(view)
    // First, for a press may be what disconnects this.
    if (pads.length) wake()
    else cursor.hide()
    cursor.follow()
    for (const each of readKeys(pads, now)) {
      const control = cursor.at()
      if (control) press(control, each)
      else cursor.show()
      cursor.follow()
    }
  }
  function wake(): void {
    view.cancelAnimationFrame(frame)
    frame = view.requestAnimationFrame(poll)
  }

  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  view.addEventListener('gamepadconnected', wake, options)
  for (const type of ['pointerdown', 'keydown'])
    view.addEventListener(type, (event) => event.isTrusted && cursor.hide(), options)
  wake()
  return () => {
    listening.abort()
    view.cancelAnimationFrame(frame)
    cursor.hide()
  }
}

function padsOf({ navigator }: Window): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null)
  } catch {
    // An insecure page may have no such function, and a frame's policy may forbid it.
    return []
  }
}
