// The English that a grid shows and speaks. It stands apart, so that a grid alone carries no other.
import { colors, impasseOf, reachable } from '@lines/core'
import type { Color, Outcome, PublicPosition } from '@lines/core'
import type { AllMessages, LinesMessages, LinesWords } from './messageTypes.js'
import { plural } from './plural.js'

/** A count with its noun. */
export const some = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`

/** "5 red" reads well as it is, but a host's "cherry" needs its plural. */
export const many = (name: string): string => (colors.includes(name as Color) ? name : plural(name))

const ENDINGS = {
  goal: 'You win!',
  stuck: 'Too few balls left',
  turns: 'Out of turns',
  time: 'Time is up',
}
const endedWith =
  (gameOver: string) =>
  (outcome: Outcome): string =>
    outcome === 'full' ? gameOver : ENDINGS[outcome]

/** The grid's words in English. */
export const gridEnglish = {
  ...(Object.fromEntries(colors.map((color) => [color, color])) as Record<Color, string>),
  gameOver: 'Game over',
  board: 'Lines board',
  empty: 'empty',
  unreachable: 'unreachable',
  highlightGood: 'marked as good',
  highlightBad: 'marked as bad',
  highlightNeutral: 'marked',
  // Not the browser's locale: the server would not know it, and hydration would differ.
  number: String as AllMessages['number'],
  levelUp: (level) => `Level ${level}`,
  coming: (color) => `${color} next`,
  moved: (color, from, to) => `Moved ${color} from ${from} to ${to}`,
  cleared: (count, color, points) => `Cleared ${count} ${many(color)} for ${some(points, 'point')}`,
  ballAt: (color, cell) => `${color} on ${cell}`,
  spawned: (balls) => `New: ${balls.join(', ')}`,
  spawnedMany: (count) => `${count} new balls`,
  atTurn: (turn) => `Turn ${turn}`,
  scoreIs: (score) => `Score ${score}`,
  refused: (from, to) => `No path from ${from} to ${to}`,
  hint: (from, to) => `Hint: ${from} to ${to}`,
  blocked: 'No free path to that cell',
  waiting: 'Waiting for an answer…',
  notPlayed: 'That move was not played',
  wiped: 'The board was wiped',
  colorAdded: 'A colour was added',
  passed: 'Passed',
  turnsLeft: 'Turns left',
  ended: endedWith('Game over'),
  emptied: 'The board is clear!',
  paused: 'Paused',
  wall: 'wall',
  outside: 'off the board',
  stone: 'stone',
  mark: 'mark',
  wild: 'wild',
  hammer: 'Hammer',
  bomb: 'Bomb',
  broke: (count) => `Broke ${some(count, 'stone')}`,
  unmarked: (count) => `Took ${some(count, 'mark')}`,
  removed: (things) => `Removed: ${things.join(', ')}`,
  willRemove: (things) => `Will remove: ${things.join(', ')}`,
  aimTool: 'Pick what to remove',
  confirmTool: 'Press again to remove',
  noTarget: 'Nothing to remove there',
  noRoom: 'The board is full',
  noMoves: 'No ball can move',
  offerTool: 'A tool can save this game',
} satisfies Partial<AllMessages>

/** The messages that a grid needs. */
export type GridMessages = Pick<AllMessages, keyof typeof gridEnglish>

// Every row and every part asks at each render, and a language has a hundred messages.
const merged = new WeakMap<LinesWords, Map<GridMessages, GridMessages>>()

/** Some English, with each of a host's messages in its place, if that is the text or function it should be. */
export function over<Set extends GridMessages>(english: Set, messages?: LinesWords | null): Set {
  if (!messages || typeof messages !== 'object') return english
  const sets = merged.get(messages) ?? new Map<GridMessages, GridMessages>()
  if (!sets.has(english)) merged.set(messages, sets.set(english, merge(english, messages)))
  return sets.get(english) as Set
}

function merge<Set extends GridMessages>(english: Set, messages: LinesWords): Set {
  const usable = Object.entries(messages).filter(
    ([key, message]) => typeof message === typeof english[key as keyof Set],
  )
  const given: Partial<LinesMessages> = Object.fromEntries(usable)
  return { ...english, ended: endedWith(given.gameOver ?? english.gameOver), ...given }
}

/** The title of a game's ending. */
export function endingOf(position: PublicPosition, messages: GridMessages): string {
  const { outcome = 'full', rules } = position
  // A host may `expire` a game that has no clock, for any reason of its own.
  if (outcome === 'time' && !rules.seconds) return messages.gameOver
  return outcome === 'stuck' ? whyStuck(position, messages) : messages.ended(outcome)
}

/** Whether only a tool can be played. A puzzle that needs one in the end may still need a move first. */
export function needsTool(position: PublicPosition): boolean {
  return impasseOf(position) !== undefined && !canMove(position)
}

/** Why a game cannot go on without a tool. */
export function impasseTitle(position: PublicPosition, messages: GridMessages): string {
  return impasseOf(position) === 'full' ? messages.noRoom : whyStuck(position, messages)
}

function whyStuck(position: PublicPosition, messages: GridMessages): string {
  if (!position.board.some(Boolean)) return messages.emptied
  return canMove(position) ? messages.ended('stuck') : messages.noMoves
}

function canMove(position: PublicPosition): boolean {
  return position.board.some((ball, cell) => ball && reachable(position, cell).length)
}
