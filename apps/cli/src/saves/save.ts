import { formatGame, type Game } from '@lines/core'

/** A game, with the one thing that its record has no place for. */
export interface Save {
  game: Game
  /** The whole milliseconds that a timed game has used, once its clock has started. */
  msUsed?: number | undefined
}

// A comment, so that every reader of records skips it. The number is the line's own version.
const CLOCK_LINES = /^[\p{Zs}\p{Cf}\t>`]*#[\p{Zs}\t]*lines[\p{Zs}\t]+clock\b(.*)(?:\r\n?|\n)?/gimu

/** A save as text: the record, under a comment with its clock if it has one. */
export function formatSave({ game, msUsed }: Save): string {
  return (msUsed === undefined ? '' : `# lines clock 1: ${msUsed} ms used\n`) + formatGame(game)
}

/**
 * Takes the clock out of the text that `game` was read from. It throws if the clock cannot be read,
 * because to go on would give the game its whole time back.
 */
export function splitClock(text: string, game: Game): { save: Save; rest: string } {
  const [line, second] = game.start.rules.seconds ? text.matchAll(CLOCK_LINES) : []
  if (!line) return { save: { game }, rest: text }
  if (second) throw new Error('It has two "# lines clock" lines. Remove one.')
  const words = line[1]!.trim().replace(/\s+/g, ' ')
  if (parseInt(words) > 1) throw new Error('Its clock was saved by a newer version of Lines.')
  const used = /^1: ?(\d{1,15}) ms used$/i.exec(words)
  if (!used)
    throw new Error(`"${line[0].trim()}" should read like "# lines clock 1: 2500 ms used".`)
  return { save: { game, msUsed: Number(used[1]) }, rest: text.replace(CLOCK_LINES, '') }
}
