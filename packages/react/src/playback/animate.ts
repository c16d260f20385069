import { coordsOf, type Cell, type Rules } from '@lines/core'
import { NativeAnimation, type Easing } from 'framer-motion/dom'
import type { Step } from './timeline.js'

/** A step of a turn, or a reply to a pick. */
export type Motion = Omit<Step, 'effect'> & { effect: Step['effect'] | 'hop' | 'shake' | 'fade' }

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
  fade: { opacity: [0, 1] },
}

// A roll slows down over its last cell. That takes this many times as long as any other, which is
// also the slope that its curve starts with, so the speed never jumps.
const LAST_CELL = 1.8
const SLOWING: Easing = [1 / 3, LAST_CELL / 3, 0.6, 1]

// How long an animation holds its last keyframe after the moment at which it is due to be stopped.
const SPARE_MS = 200

/**
 * Starts a motion, or with `fadeOnly` just its change of opacity. Returns what stops it without a
 * trace, which the caller does `until` milliseconds from now.
 *
 * A browser wakes its main thread for several frames around an animation's start and end. So the
 * wait before a motion and the rest after it are keyframes too, and it never gets to its end.
 */
export function startMotion(
  element: HTMLElement,
  rules: Rules,
  motion: Motion,
  { until, fadeOnly }: { until: number; fadeOnly?: boolean },
): () => void {
  const { effect, at, duration, path } = motion
  const full =
    effect === 'roll'
      ? { translate: path!.map((cell) => offset(rules, cell, path!.at(-1)!)) }
      : KEYFRAMES[effect]
  const keyframes: Keyframes = fadeOnly ? { opacity: full.opacity ?? [0, 1] } : full
  const total = until + SPARE_MS

  const stops = Object.entries(keyframes).map(([name, values]) => {
    const last = values.length - 1
    const slows = name === 'translate'
    const length = slows ? last - 1 + LAST_CELL : last
    const times = values.map((_, i) => (at + duration * (i < last ? i / length : 1)) / total)
    // On a page that is too busy to stop it in time, it ends by leaving an inline style.
    const tidy = (): void => void element.style.removeProperty(name)
    const animation = new NativeAnimation({
      element,
      name,
      keyframes: [values[0]!, ...values, values[last]!],
      times: [0, ...times, 1],
      duration: total,
      ease: slows ? [0, ...values, 1].map((_, i) => (i === last ? SLOWING : 'linear')) : 'linear',
      onComplete: tidy,
    })
    // Not `stop`, which throws under `display: none`.
    return () => animation.cancel()
  })
  return () => stops.forEach((stop) => stop())
}

/** Plays a motion that is no part of a turn. Returns what stops it early. */
export function playMotion(element: HTMLElement, rules: Rules, motion: Motion): () => void {
  const stop = startMotion(element, rules, motion, { until: motion.duration })
  const timer = setTimeout(stop, motion.duration)
  return () => {
    clearTimeout(timer)
    stop()
  }
}

/** A piece is as large as its cell, so 100% is one cell and no pixel is measured. */
function offset(rules: Rules, cell: Cell, origin: Cell): string {
  const a = coordsOf(rules, cell)
  const b = coordsOf(rules, origin)
  return `${(a.column - b.column) * 100}% ${(a.row - b.row) * 100}%`
}
