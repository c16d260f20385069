/** What is read of a gamepad. */
export interface Pad {
  readonly buttons: readonly { readonly pressed: boolean }[]
  readonly axes: readonly number[]
}

/** A key that a gamepad presses. */
export interface Press {
  readonly key: string
  readonly repeat: boolean
}

// By their places in the standard layout.
const BUTTONS = { Enter: 0, Escape: 1, ArrowUp: 12, ArrowDown: 13, ArrowLeft: 14, ArrowRight: 15 }

// A stick must come well back before it lets go, or one that rests near the limit would stutter.
const PUSHED = 0.6
const RELEASED = 0.4

const FIRST_REPEAT_MS = 400
const REPEAT_MS = 110

function keysOf(
  { buttons, axes: [x = 0, y = 0] }: Pad,
  isHeld: (key: string) => boolean,
): string[] {
  const keys = Object.entries(BUTTONS).flatMap(([key, at]) => (buttons[at]?.pressed ? key : []))
  const tilts = { ArrowLeft: -x, ArrowRight: x, ArrowUp: -y, ArrowDown: y }
  const stick =
    Object.entries(tilts).find(([key, tilt]) => isHeld(key) && tilt > RELEASED) ??
    Object.entries(tilts).find(([, tilt]) => tilt >= Math.max(PUSHED, Math.abs(x), Math.abs(y)))
  return stick ? [...keys, stick[0]] : keys
}

/** Makes a reader for every frame, which gives the keys that the pads have just pressed. Only a direction repeats. */
export function createKeyReader(): (pads: readonly Pad[], now: number) => Press[] {
  let repeatsAt = new Map<string, number>()
  return (pads, now) => {
    const before = repeatsAt
    const presses: Press[] = []
    repeatsAt = new Map()
    for (const key of new Set(pads.flatMap((pad) => keysOf(pad, (key) => before.has(key))))) {
      const due = before.get(key)
      const repeat = due !== undefined
      if (repeat && (now < due || !key.startsWith('Arrow'))) repeatsAt.set(key, due)
      else {
        repeatsAt.set(key, now + (repeat ? REPEAT_MS : FIRST_REPEAT_MS))
        presses.push({ key, repeat })
      }
    }
    return presses
  }
}
