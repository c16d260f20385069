import { parseArgs, type ParseArgsConfig } from 'node:util'
import {
  checkOptions,
  formatRules,
  parseRules,
  seek,
  startsFrom,
  type Game,
  type GameOptions,
} from '@lines/core'
import { describeStart, some, UsageError } from './output.js'

type Flags = NonNullable<ParseArgsConfig['options']>
type Parsed<T extends Flags> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>

/** The flags that say how a game starts. */
export const startFlags = { rules: { type: 'string' }, seed: { type: 'string' } } as const

/** Reads a command's flags, and from `least` to `most` file names. */
export function readArgs<T extends Flags>(
  args: string[],
  options: T,
  least: number,
  most: number,
): Parsed<T> {
  let parsed: Parsed<T>
  try {
    parsed = parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new UsageError(
      (error as Error).message.replace(/\. To specify.*/s, '.').replaceAll('\n', ' '),
    )
  }
  if (parsed.positionals.length < least)
    throw new UsageError('Name a file, a link, or - for standard input.')
  if (parsed.positionals.length > most)
    throw new UsageError(`"${parsed.positionals[most]}" is one argument too many.`)
  return parsed
}

/** The options that `--rules` and `--seed` ask for. */
export function readStart({ rules, seed }: { rules?: string; seed?: string }): GameOptions {
  const parsed = rules === undefined ? undefined : parseRules(rules)
  if (parsed && !parsed.ok) throw new UsageError(`--rules: ${parsed.message}`)
  const checked = checkOptions({ rules: parsed?.rules, seed })
  if (!checked.ok)
    throw new UsageError(`--${checked.code === 'bad-seed' ? 'seed' : 'rules'}: ${checked.message}`)
  return { rules: parsed?.rules, seed: checked.options.seed }
}

/** Says how a game differs from the start that was asked for, if it does. */
export function mismatch(game: Game, start: GameOptions): string | undefined {
  if (startsFrom(game, start)) return undefined
  const checked = checkOptions(start)
  const asked = [
    start.rules && checked.ok && formatRules(checked.options.rules),
    // It may be a secret, and the message may be passed on to a player.
    start.seed && 'the seed that was given',
  ]
  return `It was to be a dealt game of ${asked.filter(Boolean).join(', ')}, but is ${describeStart(game)}`
}

/** A game after the moves that `--turn` asks for, or after all of them. */
export function atTurn(game: Game, turn = game.moves.length): Game {
  if (turn > game.moves.length)
    throw new UsageError(`--turn is ${turn}, but the game has ${some(game.moves.length, 'turn')}.`)
  return seek(game, turn)
}

/** The value of a flag that counts something. */
export function readCount(flag: string, text: string, least: number): number {
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text)
  throw new UsageError(`--${flag} is "${text}", but must be a whole number from ${least}.`)
}
