import {
  formatRules,
  parseGame,
  verifyGame,
  type Game,
  type GameOptions,
  type Result,
} from '@lines/core'
import { mismatch, readArgs, readStart, startFlags } from '../args.js'
import { complain, plain, summarize, toJson } from '../output.js'
import { readSource } from '../read.js'

/** `lines verify`: replays each record and prints its true score. */
export async function verify(args: string[]): Promise<number> {
  const { values, positionals } = readArgs(
    args,
    { ...startFlags, json: { type: 'boolean' } },
    1,
    Infinity,
  )
  const start = readStart(values)
  const reports: { file: string; ok: boolean }[] = []
  for (const file of positionals) {
    const read = await readSource(file)
    const result = read.ok ? check(read.text, start) : read
    reports.push({ file, ...(result.ok ? { ok: true, ...factsOf(result.game) } : result) })
    if (values.json) continue
    if (result.ok) console.log(`${plain(file)}: ${summarize(result.game)}`)
    else complain(`${file}: ${result.message}`)
  }
  if (values.json) console.log(toJson(reports))
  return reports.every((report) => report.ok) ? 0 : 1
}

/** Given both the rules and the seed, core can refuse another game without replaying it. */
function check(text: string, start: GameOptions): Result<{ game: Game }, string> {
  const { rules, seed } = start
  const read =
    rules && seed !== undefined
      ? verifyGame(text, { rules, seed, finished: false, maxUndos: Infinity })
      : parseGame(text)
  if (!read.ok) return read.code.startsWith('other-') ? { ...read, code: 'mismatch' } : read
  const message = mismatch(read.game, start)
  return message ? { ok: false, code: 'mismatch', message } : read
}

function factsOf({ start, position: { score, turn, over, outcome }, undos }: Game): object {
  return {
    score,
    turns: turn,
    over,
    outcome: outcome ?? null,
    undos,
    rules: formatRules(start.rules),
    seed: start.seed,
    board: start.board ?? null,
  }
}
