import { seek } from '@lines/core'
import { readArgs, readCount } from '../args.js'
import { drawPosition } from '../draw.js'
import { describeStart, some, UsageError } from '../output.js'
import { requireRecord } from '../read.js'

/** `lines show`: prints a record's board at one turn. */
export async function show(args: string[]): Promise<number> {
  const { values, positionals } = readArgs(args, { turn: { type: 'string' } }, 1, 1)
  const asked = values.turn === undefined ? undefined : readCount('turn', values.turn, 0)
  const game = await requireRecord(positionals[0]!)
  const turn = asked ?? game.moves.length
  if (turn > game.moves.length)
    throw new UsageError(`--turn is ${turn}, but the game has ${some(game.moves.length, 'turn')}.`)
  console.log(`${describeStart(game)}\n${drawPosition(seek(game, turn).position)}`)
  return 0
}
