import { createGame, type Game, type GameOptions, type Move, type Position } from '@lines/core'
import { legalMoves, play } from '@lines/core'
import type { Words } from '../locales/en.js'

/** One board of the lesson. It takes one move. */
export interface Step {
  name: keyof Words['lesson']['steps']
  start: Game
  /** Whether a move shows the step's idea. */
  accepts: (position: Position, move: Move) => boolean
}

const SIDE = 5

// With no new balls, a board needs five of some colour, or its game would be over.
function boardOf(board: string, spawn: number): Game {
  const options: GameOptions = {
    rules: { width: SIDE, height: SIDE, spawn },
    seed: 'lesson',
    board,
  }
  return createGame(options)
}

/** The lesson's boards, in order. */
export const steps: readonly Step[] = [
  { name: 'move', start: boardOf('..g../g...g/...../...../.g.g.', 0), accepts: () => true },
  {
    name: 'path',
    start: boardOf('g..../...../bobb./b..../.b...', 0),
    accepts: ({ board }, { from, to }) => board[from] === 'green' && to >= 3 * SIDE,
  },
  {
    name: 'line',
    start: boardOf('b...b/..b../gg.gg/b...b/..g..', 0),
    accepts(position: Position, move: Move): boolean {
      const turn = play(position, move)
      return turn.ok && turn.position.score > 0
    },
  },
  { name: 'spawn', start: boardOf('...../.r.../...../...b./.....', 3), accepts: () => true },
  {
    name: 'preview',
    start: boardOf('...../g.b.o/...../r.p.c/.....', 3),
    accepts: ({ board, next }, { from }) => next.some(({ color }) => color === board[from]),
  },
]

/** A move that the step accepts, to show to a player who is unsure. */
export function exampleOf({ start: { position }, accepts }: Step): Move {
  const moves = legalMoves(position).filter((move) => accepts(position, move))
  return moves.find(({ to }) => to === Math.floor(SIDE ** 2 / 2)) ?? moves[0]!
}
