import { setImmediate } from 'node:timers/promises'
import { getSystemErrorMap } from 'node:util'
import { formatRules, type Game } from '@lines/core'
import { endingOf } from './endings.js'

/** A mistake on the command line, which exits with 2. */
export class UsageError extends Error {}

const UNSAFE = /[\p{Cc}\p{Bidi_Control}]/gu

/** Text with nothing left in it that a terminal would obey. */
export function plain(text: string): string {
  return text.replace(UNSAFE, '\ufffd')
}

/** JSON that is as safe to print as `plain` text, and loses nothing. */
export function toJson(value: unknown): string {
  const escape = (char: string): string =>
    char === '\n' ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value, null, 2).replace(UNSAFE, escape)
}

/** Reports a problem on standard error. */
export function complain(message: string): void {
  console.error(`lines: ${plain(message)}`)
}

let writeError: NodeJS.ErrnoException | undefined

/** Notes the first failure of either output, which would otherwise crash or pass unseen. */
export function watchOutput(): void {
  for (const stream of [process.stdout, process.stderr])
    stream.on('error', (error: Error) => (writeError ??= error))
}

/** Waits for what was printed to be written, and gives the failure if any of it was not. */
export async function outputFailure(): Promise<NodeJS.ErrnoException | undefined> {
  if (process.stdout.writableLength) await new Promise((done) => process.stdout.write('', done))
  await setImmediate()
  return writeError
}

/** A system error in plain words, without the call and the path that Node adds. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException
  return getSystemErrorMap().get(errno)?.[1] ?? message
}

/** A count with its noun: `1 turn`, `2 turns`. */
export function some(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** How a game began, in one line. The seed comes last, so that it cannot pose as anything else. */
export function describeStart({ start }: Game): string {
  return plain(
    `${formatRules(start.rules)}${start.board ? ', from a set-up board' : ''}, seed ${start.seed}`,
  )
}

/** A game's result and start, in one line. */
export function summarize(game: Game): string {
  const { score, turn } = game.position
  const undos = game.undos ? `, ${some(game.undos, 'undo')}` : ''
  return `score ${score} in ${some(turn, 'turn')}, ${endingOf(game.position)?.brief ?? 'unfinished'}${undos}; ${describeStart(game)}`
}
