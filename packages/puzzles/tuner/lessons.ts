// A chapter's first stage teaches its piece, so its seed must bring the piece into play at once.
import { createPosition, findPath, type Position, type TurnEvent } from '@lines/core'
import type { Draft } from '../src/journey/drafts.js'
import type { StageChapter } from '../src/journey/stage.js'
import { playTries, type Try } from './tries.js'

const TRIES = 20

/** What a try must show within its first turns. */
interface Lesson {
  readonly turns: number
  readonly isShown: (one: Try) => boolean
}

const has = (type: TurnEvent['type']) => (one: Try) =>
  one.events.some((event) => event.type === type)

const lessons: Record<StageChapter, Lesson> = {
  points: { turns: 2, isShown: has('clear') },
  walls: { turns: 3, isShown: (one) => isDetour(one.end, one.events[0]!) },
  marks: { turns: 2, isShown: has('unmark') },
  stones: { turns: 2, isShown: has('break') },
  // So soon that the wild must be in the opening's preview, where the player can see it.
  wilds: {
    turns: 2,
    isShown: ({ events }) => events.some((event) => event.type === 'clear' && event.wilds),
  },
  together: {
    turns: 4,
    isShown: (one) =>
      has('unmark')(one) &&
      one.events.some((event) => event.type === 'tool' && event.stones.length),
  },
}

/** Whether the casual bot meets the chapter's piece in the first moves of nearly every try. */
export function teaches({ chapter, rules }: Draft, seed: string): boolean {
  const { turns, isShown } = lessons[chapter]
  const options = { rules: { ...rules, turnLimit: turns }, seed }
  const opening = createPosition(options)
  const isTaught = (one: Try): boolean => isShown(one) && isEasyToSee(opening, one)
  // Most seeds fail at the first try, which spares them the rest.
  if (!playTries(options, 1, 'lesson').every(isTaught)) return false
  return playTries(options, TRIES, 'lesson').filter(isTaught).length >= 0.9 * TRIES
}

/** Whether a try's first line is a row or a column, of which the opening held at least three balls. */
function isEasyToSee({ rules, board }: Position, { events }: Try): boolean {
  const line = events.find((event) => event.type === 'clear')
  if (!line) return false
  const step = line.cells[1]! - line.cells[0]!
  const given = line.cells.filter((cell) => board[cell] === line.color)
  return (step === 1 || step === rules.width) && given.length >= 3
}

/** Whether walls alone would make a move's path at least four steps longer. */
function isDetour({ rules, board }: Position, event: TurnEvent): boolean {
  if (event.type !== 'move') return false
  const [from, to] = [event.path[0]!, event.path.at(-1)!]
  const alone = board.map((_, cell) => (cell === from ? event.color : null))
  const { map, ...open } = rules
  const steps = (under: typeof rules): number =>
    findPath({ rules: under, board: alone }, from, to)!.length
  return steps(rules) >= steps(open) + 4
}
