import { coordsOf } from '@lines/core'
import type { Cell, Position, Rules, Tool, TurnEvent } from '@lines/core'
import { faceOf, reachOf, type Face } from './pieces.js'

/** One animation of an actor. Times are in milliseconds from the start of the turn. */
export interface Step {
  effect:
    | 'roll'
    | 'grow'
    | 'burst'
    | 'linger'
    | 'float'
    | 'fade'
    | 'twirl'
    | 'crumble'
    | 'lift'
    | 'flash'
    | Tool
  at: number
  duration: number
  /** For a roll: the cells that it passes. */
  path?: readonly Cell[]
}

/** Something that moves in a turn. A `ball` and a `coming` one stay, and the others last only the turn. */
export interface Actor {
  id: number
  kind: 'ball' | 'coming' | 'ghost' | 'points' | 'debris' | 'blow' | 'flash'
  cell: Cell
  color?: Face
  /** What the `debris` was, or what deals the `blow`. */
  piece?: 'stone' | 'mark' | Tool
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

// How long a hammer takes to fall, and a bomb to go off.
const WIND_UP = 200

// The events of one clearing, which are shown together.
const CLEARING: readonly (string | undefined)[] = ['clear', 'break', 'unmark']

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

  const add = (kind: Actor['kind'], cell: Cell, color?: Face, value?: number): Actor =>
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
  const burst = (cell: Cell, color: Face, delay: number): void => {
    const actor = newestBall([cell]) ?? add('ghost', cell, color)
    actor.kind = 'ghost'
    animate(actor, 'burst', now + Math.min(110, delay), 260)
  }
  const show = (kind: 'debris' | 'blow', cell: Cell, piece: Actor['piece']): Actor =>
    Object.assign(add(kind, cell), { piece })
  const crumble = (cell: Cell): void => animate(show('debris', cell, 'stone'), 'crumble', now, 380)
  // The points of the clearing at hand, by each cell that has burst in it. A wild may be in two groups.
  const cleared = new Map<Cell, Actor | undefined>()

  events.forEach((event, index) => {
    // A tool is heard as it lands.
    if (event.type === 'tool') now = WIND_UP
    cues.push({ at: now, event })
    if (event.type === 'move') {
      const { path } = event
      now = roll = rollOf(path, 1).duration
      animate(add('ball', path.at(-1)!, faceOf(event)), 'roll', 0, now, path)
    } else if (event.type === 'spawn') {
      for (const ball of event.balls) {
        const actor = add('ball', ball.cell, faceOf(ball))
        if (ball.wild) animate(actor, 'twirl', now, 360)
        animate(actor, 'grow', now, 240)
        now += 135 / event.balls.length
      }
      now += 100
    } else if (event.type === 'clear') {
      const { color, cells, points, wilds } = event
      const origin = newestBall(cells)?.cell ?? cells.find((cell) => cleared.has(cell)) ?? cells[0]!
      // The burst spreads in a ring from the ball that set it off, whatever the group's shape.
      for (const cell of cells.filter((cell) => !cleared.has(cell))) {
        const face = faceOf({ color, wild: wilds?.includes(cell) })
        burst(cell, face, 28 * distance(rules, origin, cell))
        cleared.set(cell, undefined)
      }
      const shared = cleared.get(origin)
      if (shared) shared.value! += points
      else if (points) {
        const actor = add('points', origin, color, points)
        animate(actor, 'float', now, Math.max(380, LONGEST_TURN - now))
        cleared.set(origin, actor)
      }
    } else if (event.type === 'break') {
      event.cells.forEach(crumble)
    } else if (event.type === 'unmark') {
      for (const cell of event.cells) animate(show('debris', cell, 'mark'), 'lift', now, 380)
    } else if (event.type === 'tool') {
      const { tool, cell, balls, stones } = event
      animate(show('blow', cell, tool), tool, 0, WIND_UP * 1.5)
      for (const ball of balls) burst(ball.cell, faceOf(ball), 0)
      stones.forEach(crumble)
      for (const at of tool === 'bomb' ? reachOf(rules, tool, cell) : [])
        animate(add('flash', at), 'flash', now + 40 * distance(rules, cell, at), 300)
      now += 220
    } else if (event.type === 'level') {
      event.wiped.forEach((ball, i) => burst(ball.cell, faceOf(ball), 4 * i))
      now += 300
    }
    if (CLEARING.includes(event.type) && !CLEARING.includes(events[index + 1]?.type)) {
      now += 220
      cleared.clear()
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
