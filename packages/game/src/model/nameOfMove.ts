import { formatCell, formatMove, type Move, type Rules } from '@lines/core'
import type { Words } from '../locales/en.js'

/** A move as notation writes it, but with a tool named in the player's language. */
export function nameOfMove(rules: Rules, move: Move, words: Words): string {
  return move.tool
    ? `${words.board[move.tool]} ${formatCell(rules, move.to)}`
    : formatMove(rules, move)
}
