import { coordsOf, type Cell, type Rules } from '@lines/core'
import { startWaapiAnimation, type Easing } from 'framer-motion/dom'
import { later } from '../timers.js'
import type { Step } from './timeline.js'

/** What answers a pick or a new preview, outside a turn's timeline. */
type Reply = 'hop' | 'shake' | 'bump' | 'fade'

type Keyframes = Record<string, (string | number)[]>

const each = (name: string, values: number[]): string[] =>
  values.map((value) => `${name}(${value}%)`)

// The hammer is raised, and lands at two thirds of its time.
const SWING = [-30, -55, -70, -40, 35, 25, 30].map(
  (angle) => `translate(-25%, -20%) rotate(${angle}deg)`,
)

// Effects that can meet on one ball animate different properties, so none interrupts another.
const KEYFRAMES: Record<Exclude<Step['effect'], 'roll'> | Reply, Keyframes> = {
  grow: { scale: [0, 0.7, 1.12, 1] },
  burst: { transform: each('scale', [100, 125, 115, 20]), opacity: [1, 1, 1, 0] },
  linger: { opacity: [1, 1] },
  float: { transform: each('translateY', [10, -40, -65]), opacity: [0, 1, 1, 1, 0] },
  twirl: { rotate: ['-270deg', '-70deg', '0deg'] },
  crumble: {
    rotate: ['0deg', '-9deg', '9deg', '-6deg', '25deg'],
    scale: [1, 1.08, 1, 0.8, 0.3],
    opacity: [1, 1, 1, 0.9, 0],
  },
  lift: { scale: [1, 1.12, 0.7], rotate: ['0deg', '6deg', '45deg'], opacity: [1, 1, 0] },
  hammer: { transform: SWING, opacity: [0, 1, 1, 1, 1, 1, 0] },
  bomb: { scale: [0.5, 1, 0.9, 1.1, 1.3, 1.3, 1.3], opacity: [0, 1, 1, 1, 1, 0, 0] },
  flash: { scale: [0.2, 1.1, 1.2], opacity: [0, 1, 0.7, 0] },
  bump: { scale: [1, 0.86, 1.04, 1] },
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

// Far longer than a render, on the slowest device.
const HOLD_MS = 2000

/** When an animation starts, by `clockOf` its element, and how many milliseconds later it is due to be stopped. */
export interface Span {
  since: number
  until: number
}

/** The time by which an element's animations run. */
export function clockOf(element: Element): number {
  return (element.ownerDocument.defaultView ?? globalThis).performance.now()
}

/**
 * Starts a step on an element that stands where the step ends, or with `fadeOnly` just its change
 * of opacity. Returns what stops it without a trace.
 */
export function startStep(
  element: HTMLElement,
  rules: Rules,
  step: Step,
  span: Span,
  fadeOnly: boolean,
): () => void {
  const { effect, path = [] } = step
  const keyframes = effect === 'roll' ? along(rules, path, path.at(-1)!) : KEYFRAMES[effect]
  const shown = fadeOnly ? { opacity: keyframes.opacity ?? [0, 1] } : keyframes
  return start(element, shown, step, span)
}

/** Rolls a piece that still stands where its path begins. Returns what puts it back there. */
export function startRoll(piece: HTMLElement, rules: Rules, roll: Step, since: number): () => void {
  const keyframes = along(rules, roll.path!, roll.path![0]!)
  return start(piece, keyframes, roll, { since, until: roll.duration + HOLD_MS })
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
  const span = { since: clockOf(element), until: duration + wait }
  const cancel = start(element, KEYFRAMES[reply], { at: 0, duration }, span)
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
  { at, duration }: Pick<Step, 'at' | 'duration'>,
  { since, until }: Span,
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
  for (const animation of animations) animation.startTime = since
  return () => animations.forEach((animation) => animation.cancel())
}

/** A piece is as large as its cell, so 100% is one cell and no pixel is measured. */
function along(rules: Rules, path: readonly Cell[], standsOn: Cell): Keyframes {
  const origin = coordsOf(rules, standsOn)
  const translate = path.map((cell) => {
    const { row, column } = coordsOf(rules, cell)
    return `${(column - origin.column) * 100}% ${(row - origin.row) * 100}%`
  })
  return { translate }
}
