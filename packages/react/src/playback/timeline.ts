import {
  coordsOf,
  type Cell,
  type Color,
  type Position,
  type Rules,
  type TurnEvent,
} from '@lines/core'

/** One animation of an actor. Times are in milliseconds from the start of the turn. */
export interface Step {
  effect: 'roll' | 'grow' | 'burst' | 'linger' | 'float' | 'fade'
  at: number
  duration: number
  /** For a roll: the cells that it passes. */
  path?: readonly Cell[]
}

/** Something that moves in a turn. A `ghost` and `points` last only the turn, and the others stay. */
export interface Actor {
  id: number
  kind: 'ball' | 'coming' | 'ghost' | 'points'
  cell: Cell
  color?: Color
  /** The points to show. */
  value?: number
  steps: Step[]
}

/** A turn laid out in time. */
export interface Timeline {
  actors: Actor[]
  /** When each event is shown. */
  cues: { at: number; event: TurnEvent }[]
  duration: number
  /** How much of that is the roll. */
  roll: number
}

// A frame under 700 ms, which leaves room for the timer that ends the turn.
const LONGEST_TURN = 680

const PREVIEW_FADE = 240

/** The roll along a path. The rest of the turn has no say in it, so it can begin before that is known. */
export function rollOf(path: readonly Cell[], speed: number): Step {
  return { effect: 'roll', at: 0, duration: Math.min(300, 70 + 30 * path.length) / speed, path }
}

/** Lays a turn's events out in time. `next` is the preview that the turn leaves. */
export function timelineOf(
  rules: Rules,
  events: readonly TurnEvent[],
  speed: number,
  next: Position['next'] = [],
): Timeline {
  const actors: Actor[] = []
  const cues: Timeline['cues'] = []
  let now = 0
  let end = 0
  let roll = 0

  const add = (kind: Actor['kind'], cell: Cell, color?: Color, value?: number): Actor =>
    (actors[actors.length] = { id: actors.length, kind, cell, color, value, steps: [] })
  const animate = (
    actor: Actor,
    effect: Step['effect'],
    at: number,
    duration: number,
    path?: readonly Cell[],
  ): void => {
    actor.steps.push({ effect, at, duration, path })
    end = Math.max(end, at + duration)
  }
  const newestBall = (cells: readonly Cell[]): Actor | undefined =>
    actors.findLast(({ kind, cell }) => kind === 'ball' && cells.includes(cell))
  const burst = (cell: Cell, color: Color, delay: number): void => {
    const actor = newestBall([cell]) ?? add('ghost', cell, color)
    actor.kind = 'ghost'
    animate(actor, 'burst', now + Math.min(110, delay), 260)
  }

  events.forEach((event, index) => {
    cues.push({ at: now, event })
    if (event.type === 'move') {
      const { color, path } = event
      now = roll = rollOf(path, 1).duration
      animate(add('ball', path.at(-1)!, color), 'roll', 0, now, path)
    } else if (event.type === 'spawn') {
      for (const { color, cell } of event.balls) {
        animate(add('ball', cell, color), 'grow', now, 240)
        now += 135 / event.balls.length
      }
      now += 100
    } else if (event.type === 'clear') {
      const { color, cells, points } = event
      const origin = newestBall(cells)?.cell ?? cells[0]!
      // The burst spreads in a ring from the ball that set it off, whatever the group's shape.
      for (const cell of cells) burst(cell, color, 28 * distance(rules, origin, cell))
      if (points)
        animate(
          add('points', origin, color, points),
          'float',
          now,
          Math.max(380, LONGEST_TURN - now),
        )
      // Groups that clear together burst together.
      if (events[index + 1]?.type !== 'clear') now += 220
    } else if (event.type === 'level') {
      event.wiped.forEach(({ color, cell }, i) => burst(cell, color, 4 * i))
      now += 300
    }
  })

  if (events.some(({ type }) => type === 'spawn'))
    for (const { cell } of next)
      if (cell !== null)
        animate(add('coming', cell), 'fade', Math.max(end - PREVIEW_FADE, 0), PREVIEW_FADE)

  // A long turn hurries through what follows its roll.
  const hurry = end > LONGEST_TURN ? (LONGEST_TURN - roll) / (end - roll) : 1
  const timeOf = (at: number): number => (at > roll ? roll + (at - roll) * hurry : at) / speed
  for (const cue of cues) cue.at = timeOf(cue.at)
  for (const step of actors.flatMap((actor) => actor.steps)) {
    step.duration = timeOf(step.at + step.duration) - timeOf(step.at)
    step.at = timeOf(step.at)
  }
  return { actors, cues, duration: timeOf(end), roll: timeOf(roll) }
}

function distance(rules: Rules, from: Cell, to: Cell): number {
  const a = coordsOf(rules, from)
  const b = coordsOf(rules, to)
  return Math.hypot(a.row - b.row, a.column - b.column)
}
