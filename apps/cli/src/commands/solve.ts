import { solve as solvePuzzle } from '@lines/coach'
import { formatMove, type Position, type Result } from '@lines/core'
import { atTurn, readArgs, readCount } from '../args.js'
import { complain, some, toJson } from '../output.js'
import { readRecord } from '../read.js'

type Report = Result<{ moves: string[] }, string>

const EXIT_CODES: Record<string, number> = { unsolvable: 3, 'too-hard': 4 }

/** `lines solve`: prints a shortest way to a puzzle's goal. */
export async function solve(args: string[]): Promise<number> {
  const { values, positionals } = readArgs(
    args,
    { turn: { type: 'string' }, work: { type: 'string' }, json: { type: 'boolean' } },
    1,
    1,
  )
  const turn = values.turn === undefined ? undefined : readCount('turn', values.turn, 0)
  const work = values.work === undefined ? undefined : 1e6 * readCount('work', values.work, 1)
  const file = positionals[0]!
  const read = await readRecord(file)
  const report = read.ok ? reportOn(atTurn(read.game, turn).position, work) : read

  if (values.json) console.log(toJson(report))
  else if (!report.ok) complain(`${file}: ${report.message}`)
  else if (report.moves.length) console.log(report.moves.join(' '))
  else complain(`${file}: The puzzle is already solved. Use --turn 0 to solve it from its start.`)
  return report.ok ? 0 : (EXIT_CODES[report.code] ?? 1)
}

function reportOn(position: Position, work: number | undefined): Report {
  const { rules, turn } = position
  if (!rules.goal || rules.spawn) {
    const cause = rules.goal ? `has spawn=${rules.spawn}` : 'has no goal'
    const message = `A puzzle has a goal and spawn=0, but this game ${cause}.`
    return { ok: false, code: 'no-puzzle', message }
  }
  const solution = solvePuzzle(position, { work })
  if (solution.ok) return { ok: true, moves: solution.moves.map((move) => formatMove(rules, move)) }
  const advice =
    solution.code === 'too-hard'
      ? ' A higher --work searches for longer.'
      : turn
        ? ` This is after ${some(turn, 'move')}; --turn 0 tries from the start.`
        : ''
  return { ...solution, message: solution.message + advice }
}
