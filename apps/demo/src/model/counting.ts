import type { Game } from '@lines/core'
import type { ModeRow } from './modes.js'

/** Whether a game may enter the scoreboard. `attempt` is 0 for the first try at its seed. */
export function counts({ ranks }: Pick<ModeRow, 'ranks'>, game: Game, attempt: number): boolean {
  if (ranks === 'never' || game.start.board) return false
  return ranks === 'always' || !attempt
}
