import { atTurn, readArgs, readCount } from '../args.js'
import { drawPosition } from '../draw.js'
import { describeStart, some } from '../output.js'
import { requireRecord } from '../read.js'

/** `lines show`: prints a record's board at one turn. */
export async function show(args: string[]): Promise<number> {
  const { values, positionals } = readArgs(args, { turn: { type: 'string' } }, 1, 1)
  const asked = values.turn === undefined ? undefined : readCount('turn', values.turn, 0)
  const game = await requireRecord(positionals[0]!)
  console.log(`${describeStart(game)}\n${drawPosition(atTurn(game, asked).position)}`)
  // A record has no checksum, so this is the only sign of one that was cut between two moves.
  if (asked === undefined && !game.position.over)
    console.log(`Unfinished: the record stops after ${some(game.position.turn, 'turn')}.`)
  return 0
}
