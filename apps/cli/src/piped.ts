import { createInterface } from 'node:readline'
import { expire, impasseOf, makeMove, parseMove, play, redo, splitMoves, undo } from '@lines/core'
import type { Game, Result } from '@lines/core'
import { drawPosition } from './draw.js'
import { pastLimit } from './limit.js'
import { complain, outputFailure } from './output.js'
import type { Keeper } from './saves/keeper.js'
import type { Save } from './saves/save.js'

const NO_IMPASSE = 'You can resign only when nothing but a tool keeps the game going.'

/**
 * Plays the moves on standard input, prints the board after each, and returns the exit code. A
 * refused move is reported, and the rest are still played. A failed save or output ends play.
 */
export async function playPiped({ game, msUsed }: Save, keeper?: Keeper): Promise<number> {
  let code = 0
  let number = 0
  let isOutputClosed = false
  console.log(drawPosition(game.position))
  const lines = createInterface({ input: process.stdin, crlfDelay: Infinity })
  for await (const line of lines) {
    number++
    for (const { word } of splitMoves(line.replace(/#.*/, ''))) {
      if (isOutputClosed) {
        // It matters only if someone will expect these moves in a file.
        if (!keeper) return code
        complain(`Line ${number}: The output has closed, so play stopped before "${word}".`)
        return 1
      }
      const result = applyWord(game, word)
      const refusal = result.ok ? pastLimit(result.game) : result.message
      if (result.ok && !refusal) {
        game = result.game
        keeper?.keep({ game, msUsed })
        if (keeper?.failure()) return 1
        console.log(`\n${drawPosition(game.position)}`)
      } else {
        complain(`Line ${number}: ${refusal}`)
        code = 1
      }
      // This also turns the event loop, without which no signal is heard.
      isOutputClosed = !!(await outputFailure())
      if (isOutputClosed) lines.close()
    }
  }
  return code
}

/** Plays a move, `undo`, `redo` or `resign`. */
function applyWord(game: Game, word: string): Result<{ game: Game }, string> {
  if (/^(un|re)do$/i.test(word))
    return { ok: true, game: /^u/i.test(word) ? undo(game) : redo(game) }
  if (/^resign$/i.test(word))
    return impasseOf(game.position)
      ? { ok: true, game: expire(game) }
      : { ok: false, code: 'no-impasse', message: NO_IMPASSE }
  const parsed = parseMove(game.position.rules, word)
  if (!parsed.ok) return parsed
  const played = play(game.position, parsed.move)
  return played.ok ? { ok: true, game: makeMove(game, parsed.move) } : played
}
