import { coordsOf, type Cell, type Rules } from '@lines/core'
import { animate } from 'framer-motion/dom/mini'
import type { Step } from './timeline.js'

/** A step of a turn, or a reply to a pick. */
export type Motion = Omit<Step, 'effect'> & { effect: Step['effect'] | 'hop' | 'shake' }

type Keyframes = Record<string, (string | number)[]>

const each = (name: string, values: number[]): string[] =>
  values.map((value) => `${name}(${value}%)`)

// Effects that can meet on one ball animate different properties, so none interrupts another.
const KEYFRAMES: Record<Exclude<Motion['effect'], 'roll'>, Keyframes> = {
  grow: { scale: [0, 0.7, 1.12, 1] },
  burst: { transform: each('scale', [100, 125, 115, 20]), opacity: [1, 1, 1, 0] },
  float: { transform: each('translateY', [10, -40, -65]), opacity: [0, 1, 1, 1, 0] },
  hop: { transform: each('translateY', [0, -14, -17, -8, 3, -4, 0]) },
  shake: { transform: each('translateX', [0, -12, 10, -7, 4, 0]) },
}

/** Starts a motion, or with `fadeOnly` just its change of opacity. Returns what stops it without a trace. */
export function startMotion(
  element: HTMLElement,
  rules: Rules,
  motion: Motion,
  fadeOnly: boolean,
): () => void {
  const { effect, at, duration, path } = motion
  const full =
    effect === 'roll'
      ? { translate: path!.map((cell) => offset(rules, cell, path!.at(-1)!)) }
      : KEYFRAMES[effect]
  const keyframes: Keyframes = fadeOnly ? { opacity: full.opacity ?? [0, 1] } : full

  // A finished animation leaves its last keyframe as an inline style.
  const tidy = (): void =>
    Object.keys(keyframes).forEach((name) => element.style.removeProperty(name))
  // In a list, because framer-motion does not take an iframe's element for an element.
  const controls = animate([element], keyframes, {
    delay: at / 1000,
    duration: duration / 1000,
    ease: path ? [0.3, 0.1, 0.45, 1] : 'linear',
    onComplete: tidy,
  })
  return () => {
    // Not `stop`, which throws under `display: none`.
    controls.cancel()
    tidy()
  }
}

/** A piece is as large as its cell, so 100% is one cell and no pixel is measured. */
function offset(rules: Rules, cell: Cell, origin: Cell): string {
  const a = coordsOf(rules, cell)
  const b = coordsOf(rules, origin)
  return `${(a.column - b.column) * 100}% ${(a.row - b.row) * 100}%`
}
