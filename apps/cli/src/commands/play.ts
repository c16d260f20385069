import onExit from 'signal-exit'
import { createGame } from '@lines/core'
import { mismatch, readArgs, readStart, startFlags } from '../args.js'
import { summarize, UsageError } from '../output.js'
import { playPiped } from '../piped.js'
import { isPasted, requireRecord } from '../read.js'
import { createKeeper } from '../saves/keeper.js'
import { splitClock, type Save } from '../saves/save.js'
import { openSaveFile } from '../saves/saveFile.js'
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
      ? splitClock(name, await requireRecord(name)).save
      : undefined
  const file = name && !pasted ? await openSaveFile(name) : undefined
  const resumed = pasted ?? file?.opened
  const difference = resumed && mismatch(resumed.game, start)
  if (difference) throw new Error(`${name} was left as it is: ${difference}`)
  const first: Save = resumed ?? { game: createGame(start) }
  // A path that cannot be written is better found now than after an hour's play.
  if (!resumed) file?.write(first)

  const { stdin, stdout, env } = process
  const onFullScreen = stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb'
  const keeper = createKeeper(file, first, onFullScreen)
  // Last, so that the screen is given back first. A signal that is listened for also waits for
  // synchronous work, so it cannot cut a save in two.
  onExit(keeper.report, { alwaysLast: true })
  try {
    // A script that names no game has its own moves, and wants no file for each run.
    if (!onFullScreen) return await playPiped(first, name || stdin.isTTY ? keeper : undefined)
    console.log(summarize(await playFullScreen(first, start, keeper.keep)))
    return keeper.failure() ? 1 : 0
  } finally {
    // A pipe that is still open would keep the process waiting.
    stdin.destroy()
  }
}
