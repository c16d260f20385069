import { hint } from '@lines/coach'
import {
  cellAt,
  coordsOf,
  createGame,
  formatMove,
  makeMove,
  PASS,
  pick,
  play,
  redo,
  undo,
} from '@lines/core'
import type { Cell, Game, GameOptions, Rules } from '@lines/core'
import { some } from '../output.js'
import { praise } from '../reasons.js'

/** All that the full screen shows. */
export interface Table {
  game: Game
  cursor: Cell
  message: string
  /** Whether the last key was the first of the two that abandon a game. */
  confirming?: boolean
}

/** The keys, as the screen lists them. */
export function keysOf({ passing }: Rules): string {
  return `arrows move  enter pick  ${passing ? 'p pass  ' : ''}h hint  u undo  r redo  n new  q quit`
}

const STEPS: Record<string, [down: number, across: number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
}

/** The table after a key, named as `node:readline` names it. A new game takes the seed of `start`, if it has one. */
export function press(
  table: Table,
  key: string,
  start: GameOptions,
  secondsLeft?: number | null,
): Table {
  const { game, cursor, confirming } = table
  const { rules, turn, over } = game.position
  const showing = (next: Game): Table => ({ game: next, cursor, message: messageAfter(game, next) })
  const step = STEPS[key]
  if (step) {
    const { row, column } = coordsOf(rules, cursor)
    const cell = cellAt(rules, row + step[0], column + step[1])
    return { game, cursor: cell < 0 ? cursor : cell, message: '' }
  }
  if (key === 'return' || key === 'enter' || key === 'space') return showing(pick(game, cursor))
  if (key === 'escape') return showing(pick(game, null))
  if (key === 'p') return showing(makeMove(game, PASS))
  if (key === 'h') return hinting(game, cursor, secondsLeft) ?? showing(game)
  if (key === 'u') return showing(undo(game))
  if (key === 'r') return showing(redo(game))
  if (key !== 'n') return { game, cursor, message: '' }
  if (turn && !over && !confirming)
    return { game, cursor, confirming: true, message: 'Press n again to abandon this game.' }
  // A set-up board with no spawn is a puzzle, and its rules may not be able to deal one.
  const board = rules.spawn ? undefined : game.start.board
  return showing(createGame({ rules, seed: start.seed, board }))
}

/** Selects the coach's ball and puts the cursor on its target, so the path shows and Enter plays it. */
function hinting(game: Game, cursor: Cell, secondsLeft?: number | null): Table | undefined {
  const advice = hint({ ...game.position, secondsLeft })
  if (!advice) return undefined
  const { move, unsolvable } = advice
  if (unsolvable) return { game, cursor, message: 'The goal cannot be reached from here. Press u.' }
  if (move.from === PASS.from)
    return { game: pick(game, null), cursor, message: 'Hint: pass. Press p.' }
  const reason = praise(advice)
  const message = `Hint: ${formatMove(game.position.rules, move)}${reason ? ` ${reason}` : ''}. Enter plays it.`
  return { game: pick(pick(game, null), move.from), cursor: move.to, message }
}

function messageAfter(before: Game, { position, refusal }: Game): string {
  const refused = refusal && play(position, refusal.move)
  if (refused && !refused.ok) return refused.message
  if (position.turn <= before.position.turn) return ''
  const points = position.score - before.position.score
  return [
    points && `+${some(points, 'point')}`,
    position.level > before.position.level && `Level ${position.level}`,
  ]
    .filter(Boolean)
    .join('   ')
}
