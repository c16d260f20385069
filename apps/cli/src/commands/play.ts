import { createInterface } from 'node:readline'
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
import { complain, summarize, UsageError } from '../output.js'
import { openSaveFile } from '../saveFile.js'
import { playFullScreen } from '../terminal/fullScreen.js'

/** `lines play`: a game on the full screen, or from moves on standard input. */
export async function play(args: string[]): Promise<number> {
  const { values, positionals } = readArgs(args, startFlags, 0, 1)
  const [name] = positionals
  const start = readStart(values)
  if (name === '-' || name === '') throw new UsageError('A game can be saved only to a named file.')

  const file = name ? await openSaveFile(name) : undefined
  const difference = file?.game && mismatch(file.game, start)
  if (difference) throw new Error(`${name} was left as it is: ${difference}`)
  const first = file?.game ?? createGame(start)
  // A path that cannot be written is better found now than after an hour's play.
  if (!file?.game) file?.save(first)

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

  try {
    const onTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb'
    if (!onTerminal) return await playPiped(first, save)
    console.log(summarize(await playFullScreen(first, start, save)))
    if (failure) throw failure
    return 0
  } finally {
    // The game that could not be saved is printed, so it is not lost.
    if (failure) console.log(formatGame(latest))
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
      if (result.ok) {
        save((game = result.game))
        console.log(`\n${drawPosition(game.position)}`)
      } else {
        complain(`Line ${number}: ${result.message}`)
        code = 1
      }
    }
  }
  return code
}

/** Plays a move, `undo` or `redo`. */
function applyWord(game: Game, word: string): Result<{ game: Game }, string> {
  if (/^(un|re)do$/i.test(word))
    return { ok: true, game: /^u/i.test(word) ? undo(game) : redo(game) }
  const parsed = parseMove(game.position.rules, word)
  if (!parsed.ok) return parsed
  const played = playMove(game.position, parsed.move)
  return played.ok ? { ok: true, game: makeMove(game, parsed.move) } : played
}
