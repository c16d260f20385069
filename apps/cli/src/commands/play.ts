import { createInterface } from 'node:readline'
import { setImmediate } from 'node:timers/promises'
import {
  createGame,
  formatGame,
  makeMove,
  parseMove,
  play as playMove,
  redo,
  splitMoves,
  undo,
} from '@lines/core'
import type { Game, Result } from '@lines/core'
import { mismatch, readArgs, readStart, startFlags } from '../args.js'
import { drawPosition } from '../draw.js'
import { pastLimit } from '../limit.js'
import { complain, summarize, UsageError } from '../output.js'
import { isPasted, requireRecord } from '../read.js'
import { openSaveFile } from '../saveFile.js'
import { beforeFatalSignal } from '../signals.js'
import { playFullScreen } from '../terminal/fullScreen.js'

/** `lines play`: a game on the full screen, or from moves on standard input. */
export async function play(args: string[]): Promise<number> {
  const { values, positionals } = readArgs(args, startFlags, 0, 1)
  const [name] = positionals
  const start = readStart(values)
  if (name === '-' || name === '') throw new UsageError('A game can be saved only to a named file.')

  // A new save may have a name like a code's, such as `L1-monday` or `CODE.txt`.
  const pasted =
    name && isPasted(name) && !/^L\d+-[\w-]{0,23}$|\.txt$/.test(name)
      ? await requireRecord(name)
      : undefined
  const file = name && !pasted ? await openSaveFile(name) : undefined
  const resumed = pasted ?? file?.game
  const difference = resumed && mismatch(resumed, start)
  if (difference) throw new Error(`${name} was left as it is: ${difference}`)
  const first = resumed ?? createGame(start)

  let failure: Error | undefined
  let latest = first
  function save(game: Game): void {
    latest = game
    failure = undefined
    try {
      file?.save(game)
    } catch (error) {
      throw (failure = error as Error)
    }
  }

  // The game that could not be saved is printed, so it is not lost.
  function printUnsaved(): void {
    if (failure) console.log(formatGame(latest))
  }
  function onSignal(): void {
    printUnsaved()
    if (failure) complain(failure.message)
  }

  try {
    const onTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb'
    const stopListening = beforeFatalSignal(onSignal)
    try {
      // A path that cannot be written is better found now than after an hour's play.
      if (!file?.game) file?.save(first)
      if (!onTerminal) return await playPiped(first, save)
    } finally {
      stopListening()
    }
    console.log(summarize(await playFullScreen(first, start, save, onSignal)))
    if (failure) throw failure
    return 0
  } finally {
    printUnsaved()
    // After a failed save, a pipe that is still open would keep the process waiting.
    process.stdin.destroy()
  }
}

/** Prints the board after each move. A refused move is reported, and the rest are still played. */
async function playPiped(game: Game, save: (game: Game) => void): Promise<number> {
  let code = 0
  let number = 0
  console.log(drawPosition(game.position))
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++
    for (const { word } of splitMoves(line.replace(/#.*/, ''))) {
      const result = applyWord(game, word)
      const refusal = result.ok ? pastLimit(result.game) : result.message
      if (result.ok && !refusal) {
        save((game = result.game))
        console.log(`\n${drawPosition(game.position)}`)
      } else {
        complain(`Line ${number}: ${refusal}`)
        code = 1
      }
      // A signal is heard only when the event loop turns.
      await setImmediate()
    }
  }
  return code
}

/** Plays a move, `pass`, `undo` or `redo`. */
function applyWord(game: Game, word: string): Result<{ game: Game }, string> {
  if (/^(un|re)do$/i.test(word))
    return { ok: true, game: /^u/i.test(word) ? undo(game) : redo(game) }
  const parsed = parseMove(game.position.rules, word)
  if (!parsed.ok) return parsed
  const played = playMove(game.position, parsed.move)
  return played.ok ? { ok: true, game: makeMove(game, parsed.move) } : played
}
