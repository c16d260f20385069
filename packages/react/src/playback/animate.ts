import { coordsOf, type Cell, type Rules } from '@lines/core'
import { startWaapiAnimation, type Easing } from 'framer-motion/dom'
import { later } from '../timers.js'
import type { Step } from './timeline.js'

/** What answers a pick or a new preview, outside a turn's timeline. */
type Reply = 'hop' | 'shake' | 'fade'

type Keyframes = Record<string, (string | number)[]>

const each = (name: string, values: number[]): string[] =>
  values.map((value) => `${name}(${value}%)`)

// Effects that can meet on one ball animate different properties, so none interrupts another.
const KEYFRAMES: Record<Exclude<Step['effect'], 'roll'> | Reply, Keyframes> = {
  grow: { scale: [0, 0.7, 1.12, 1] },
  burst: { transform: each('scale', [100, 125, 115, 20]), opacity: [1, 1, 1, 0] },
  linger: { opacity: [1, 1] },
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
 * Starts a step, or with `fadeOnly` just its change of opacity. Returns what stops it without a
 * trace, which the caller does `until` milliseconds from now.
 */
export function startStep(
  element: HTMLElement,
  rules: Rules,
  { effect, at, duration, path = [] }: Step,
  { until, fadeOnly }: { until: number; fadeOnly: boolean },
): () => void {
  const rolls = effect === 'roll'
  const keyframes: Keyframes = rolls
    ? { translate: path.map((cell) => offset(rules, cell, path.at(-1)!)) }
    : KEYFRAMES[effect]
  const shown = fadeOnly ? { opacity: keyframes.opacity ?? [0, 1] } : keyframes
  const stop = start(element, shown, at, duration, until)
  // Without this, a rolling ball would pass under the rows below its own.
  if (rolls) element.style.zIndex = '1'
  return () => {
    stop()
    if (rolls) element.style.removeProperty('z-index')
  }
}

// What stops each reply that is over, and only holds its last keyframe.
const waiting = new Set<() => void>()

/**
 * Plays a reply at once. Returns what stops it early. Stopping costs a frame, so once it is over it
 * may `wait` that many milliseconds to share the last frame of a turn.
 */
export function playReply(
  element: HTMLElement,
  reply: Reply,
  duration: number,
  wait = 0,
): () => void {
  const cancel = start(element, KEYFRAMES[reply], 0, duration, duration + wait)
  const timers = [
    later(element, duration, () => waiting.add(stop)),
    later(element, duration + wait, stop),
  ]
  function stop(): void {
    timers.forEach((cancelTimer) => cancelTimer())
    waiting.delete(stop)
    cancel()
  }
  return stop
}

/** Stops the replies that are over. */
export function stopReplies(): void {
  waiting.forEach((stop) => stop())
}

/**
 * A browser wakes its main thread for several frames around an animation's start and end. So the
 * wait before a motion and the rest after it are keyframes too, and it is stopped before its end.
 */
function start(
  element: HTMLElement,
  keyframes: Keyframes,
  at: number,
  duration: number,
  until: number,
): () => void {
  const total = until + SPARE_MS
  const animations = Object.entries(keyframes).map(([name, values]) => {
    const last = values.length - 1
    const slows = name === 'translate'
    const length = slows ? last - 1 + LAST_CELL : last
    const times = values.map((_, i) => (at + duration * (i < last ? i / length : 1)) / total)
    return startWaapiAnimation(element, name, [values[0]!, ...values, values[last]!], {
      times: [0, ...times, 1],
      duration: total,
      ease: slows ? [0, ...values, 1].map((_, i) => (i === last ? SLOWING : 'linear')) : 'linear',
    })
  })
  // Left to the browser, a start time takes two more frames to settle.
  const now = element.ownerDocument.defaultView!.performance.now()
  for (const animation of animations) animation.startTime = now
  return () => animations.forEach((animation) => animation.cancel())
}

/** A piece is as large as its cell, so 100% is one cell and no pixel is measured. */
function offset(rules: Rules, cell: Cell, origin: Cell): string {
  const a = coordsOf(rules, cell)
  const b = coordsOf(rules, origin)
  return `${(a.column - b.column) * 100}% ${(a.row - b.row) * 100}%`
}
