import { colors, play, type Color, type Move, type Position, type TurnEvent } from '@lines/core'
import { groupSize } from '@lines/core/kernel'
import { linesIn } from '../model/lines.js'

/** What a solution turns on next, told without a move. `color` is that of the first group to clear. */
export interface Idea {
  name: 'makeWay' | 'cross' | 'long' | 'diagonal' | 'order' | 'path' | 'gaps' | 'tool'
  color: Color
}

type Clear = Extract<TurnEvent, { type: 'clear' }>

/** The idea of some moves that solve a position. */
export function ideaOf(start: Position, moves: readonly Move[]): Idea {
  let position = start
  const clears = moves.map((move) => {
    const turn = play(position, move)
    if (turn.ok) position = turn.position
    return turn.ok ? turn.events.find((event): event is Clear => event.type === 'clear') : undefined
  })
  const [first, second] = clears.filter((clear) => clear !== undefined)
  if (!first || moves[0]!.tool) return { name: 'tool', color: first?.color ?? colors[0] }
  const { color, cells } = first
  const idea = (name: Idea['name']): Idea => ({ name, color })

  // The first ball only makes way if it moves again, or stays, without clearing where it landed.
  const { to } = moves[0]!
  const leavesAt = moves.findIndex(({ from }) => from === to)
  const whileThere = leavesAt < 0 ? clears : clears.slice(0, leavesAt)
  if (!whileThere.some((clear) => clear?.cells.includes(to))) return idea('makeWay')

  const lines = linesIn(start.rules, cells)
  if (lines.length > 1) return idea('cross')
  if (cells.length > groupSize(start.rules)) return idea('long')
  if (second && second.color !== color) return idea('order')
  if (lines[0]?.isDiagonal) return idea('diagonal')
  return idea(moves.length === 1 ? 'path' : 'gaps')
}
