import { coordsOf, type Cell, type Color, type Rules, type TurnEvent } from '@lines/core'

/** One animation of an actor. Times are in milliseconds from the start of the turn. */
export interface Step {
  effect: 'roll' | 'grow' | 'ripen' | 'burst' | 'wipe' | 'ring' | 'float' | 'banner'
  at: number
  duration: number
  /** For a roll: the cells that it passes. */
  path?: readonly Cell[]
}

/** Something that moves in a turn. A `ball` is its cell's own; all other kinds last only the turn. */
export interface Actor {
  id: number
  kind: 'ball' | 'ghost' | 'ring' | 'points' | 'banner'
  cell: Cell
  color?: Color
  /** The points or the level to show. */
  value?: number
  steps: Step[]
}

/** A turn laid out in time. */
export interface Timeline {
  actors: Actor[]
  /** When each event is shown. */
  cues: { at: number; event: TurnEvent }[]
  duration: number
}

// A frame under 700 ms, which leaves room for the timer that ends the turn.
const LONGEST_TURN = 680

/** Lays a turn's events out in time. Without `travel`, the moved ball is at its target from the start. */
export function timelineOf(
  rules: Rules,
  events: readonly TurnEvent[],
  travel = true,
  speed = 1,
): Timeline {
  const actors: Actor[] = []
  const cues: Timeline['cues'] = []
  const standing = new Map<Cell, Actor>()
  let now = 0

  const add = (kind: Actor['kind'], cell: Cell, rest: Partial<Actor>): Actor => {
    const actor = { id: actors.length, kind, cell, steps: [], ...rest }
    actors.push(actor)
    if (kind === 'ball') standing.set(cell, actor)
    return actor
  }
  const remove = (cell: Cell, color: Color, step: Step): void => {
    const actor = standing.get(cell) ?? add('ghost', cell, { color })
    actor.kind = 'ghost'
    actor.steps.push(step)
    standing.delete(cell)
  }

  events.forEach((event, index) => {
    cues.push({ at: now, event })
    if (event.type === 'move') {
      const { color, path } = event
      const duration = travel ? Math.min(300, 70 + 30 * path.length) : 0
      add('ball', path.at(-1)!, {
        color,
        steps: travel ? [{ effect: 'roll', at: 0, duration, path }] : [],
      })
      now += duration
    } else if (event.type === 'spawn') {
      const stagger = Math.min(45, 135 / event.balls.length)
      // A ball that the preview showed in its cell grows from that size.
      const effect = index === 1 && rules.preview === 'cells' ? 'ripen' : 'grow'
      for (const { color, cell } of event.balls) {
        add('ball', cell, { color, steps: [{ effect, at: now, duration: 240 }] })
        now += stagger
      }
      now += 120
    } else if (event.type === 'clear') {
      const { color, cells, points } = event
      const origin = [...standing.keys()].findLast((cell) => cells.includes(cell)) ?? cells[0]!
      for (const cell of cells) {
        const at = now + Math.min(110, 28 * distance(rules, origin, cell))
        remove(cell, color, { effect: 'burst', at, duration: 260 })
        add('ring', cell, { color, steps: [{ effect: 'ring', at, duration: 270 }] })
      }
      if (points)
        add('points', origin, {
          value: points,
          steps: [{ effect: 'float', at: now, duration: Math.max(380, LONGEST_TURN - now) }],
        })
      // Groups that clear together burst together.
      if (events[index + 1]?.type !== 'clear') now += 220
    } else if (event.type === 'level') {
      for (const { color, cell } of event.wiped)
        remove(cell, color, {
          effect: 'wipe',
          at: now + (120 * cell) / (rules.width * rules.height),
          duration: 140,
        })
      add('banner', -1, {
        value: event.level,
        steps: [{ effect: 'banner', at: 0, duration: now + 600 }],
      })
      now += 200
    }
  })

  const steps = actors.flatMap((actor) => actor.steps)
  const end = steps.reduce((latest, step) => Math.max(latest, step.at + step.duration), now)
  const scale = Math.min(1, LONGEST_TURN / end) / speed
  for (const timed of [...steps, ...cues]) timed.at *= scale
  for (const step of steps) step.duration *= scale
  return { actors, cues, duration: end * scale }
}

function distance(rules: Rules, from: Cell, to: Cell): number {
  const a = coordsOf(rules, from)
  const b = coordsOf(rules, to)
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column))
}
