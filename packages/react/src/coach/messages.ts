import type { Cell, Color, Move } from '@lines/core'
import { formatOf } from '../locales/format.js'
import { plural } from '../plural.js'

// Every language's file needs the next types, and must compile for a host without `@lines/coach`.

/** As in `@lines/coach`: one thing that a move does for certain. */
export interface Reason {
  readonly type:
    | 'clears'
    | 'takesMarks'
    | 'breaksStones'
    | 'builds'
    | 'frees'
    | 'opens'
    | 'breaks'
    | 'blocks'
    | 'seals'
  readonly cells: readonly Cell[]
  readonly color?: Color
  readonly missing?: number
  readonly blocker?: Cell
  readonly toward?: 'marks' | 'stones'
}

/** As in `@lines/coach`: a group that one move clears. */
export interface Clear {
  readonly move: Move
  readonly cells: readonly Cell[]
  readonly color: Color
  readonly points: number
}

/** As in `@lines/coach`: a chance from 0 to 1, after the played move and after the best. */
export interface Odds {
  readonly played: number
  readonly best: number
}

/** What a host calls the balls. The colours' keys are those of the board's `messages`. */
export interface BallNames extends Partial<Record<Color, string | undefined>> {
  /** Some balls as a verb's object, such as "five cacti", where a name alone would read badly. */
  countBalls?: ((count: number, color: Color) => string | undefined) | undefined
}

/** The sentences about clears and odds. `next` is the move that makes a clear which has been set up. */
export interface CauseMessages {
  /** "You cleared five blues for 5 points." */
  cleared: (clear: Clear, names?: BallNames) => string
  /** Follows that, if the clear would still have been there after a better move. */
  couldWait: string
  /** "a1-b2 would have cleared six blues for 12 points." */
  wouldClear: (move: string, clear: Clear, names?: BallNames) => string
  /** Of a hint: "Sets up six greens, to clear next turn." */
  setsUp: (clear: Clear, names?: BallNames) => string
  /** "You set up five greens." */
  setUp: (clear: Clear, names?: BallNames) => string
  /** "a1-b2 would have set up six greens: then c3-d4 scores 12 points." */
  wouldSetUp: (move: string, next: string, clear: Clear, names?: BallNames) => string
  /** The chance of a clear on the next turn, after a better move and after the played one. */
  odds: (move: string, odds: Odds) => string
  /** The same, for a clear within two turns. */
  outlook: (move: string, odds: Odds) => string
  /** A better move that wins, or keeps a puzzle solvable. */
  wouldWin: (move: string) => string
  /** Follows a good move that is not the coach's. */
  nearlyEqual: (move: string) => string
  /** A hint that only gives its ball more room. */
  givesRoom: string
  /** In place of a hint, in a puzzle that can no longer be solved. */
  unsolvable: string
}

/** The coach's sentences. A `move` is written as core's `formatMove` writes it. */
export interface CoachMessages extends BallNames {
  /** What a hinted move does: "Clears five reds." */
  does: (reason: Reason, names?: BallNames) => string
  /** What a played move did: "You walled in three cells." */
  did: (reason: Reason, names?: BallNames) => string
  /** What a better move offered: "a1-b2 would have cleared five reds." */
  wouldHave: (move: string, reason: Reason, names?: BallNames) => string
  /** A played move that did nothing for certain. */
  youPlayed: (move: string) => string
  /** A better move with no certain reason, where the aim is to last. */
  findsSafer: (move: string) => string
  /** The same, where the aim is points or a goal. */
  findsBetter: (move: string) => string
  /** A hinted move with no certain reason. */
  noReason: string
  /** A hint to pass. */
  pass: string
  /** In place of a hint that could not be had. */
  failed: string
  verdicts: Record<'best' | 'good' | 'slip' | 'blunder', string>
  /** If you give `wouldHave` and not these, only your own sentences are said, so that no two languages mix. */
  causes?: CauseMessages | undefined
}

/** Every sentence of a language. */
export type CoachLanguage = CoachMessages & { causes: CauseMessages }

/** Any of the coach's words. The board's `messages` will do, for their colours' names. */
export type CoachWords = { [Key in keyof CoachMessages]?: CoachMessages[Key] | undefined }

const format = formatOf('en')

const NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ')
const spelled = (count: number): string => NUMBERS[count] ?? String(count)

const verbs: Record<Reason['type'], [does: string, did: string, done: string]> = {
  clears: ['Clears', 'cleared', 'cleared'],
  takesMarks: ['Takes', 'took', 'taken'],
  breaksStones: ['Breaks', 'broke', 'broken'],
  builds: ['Makes', 'made', 'made'],
  frees: ['Makes way for', 'made way for', 'made way for'],
  opens: ['Opens up', 'opened up', 'opened up'],
  breaks: ['Breaks away from', 'broke away from', 'broken away from'],
  blocks: ['Gets in the way of', 'got in the way of', 'got in the way of'],
  seals: ['Walls in', 'walled in', 'walled in'],
}

const pieces = { takesMarks: 'mark', breaksStones: 'stone' }
const aims = { marks: ' That group can take a mark.', stones: ' That group can break a stone.' }

function some(count: number, name: string): string {
  return `${spelled(count)} ${count === 1 ? name : plural(name)}`
}

function balls({ cells, color }: Pick<Clear, 'cells' | 'color'>, names?: BallNames): string {
  return names?.countBalls?.(cells.length, color) ?? some(cells.length, names?.[color] ?? color)
}

const points = ({ points }: Clear): string => format.some(points, { one: 'point', other: 'points' })
const chance = ({ best, played }: Odds): string =>
  `${format.percent(best)}, against ${format.percent(played)} after yours`

function say(reason: Reason, form: 0 | 1 | 2, names?: BallNames): string {
  const { type, cells, color, missing = 0, blocker, toward } = reason
  const noun = type === 'takesMarks' || type === 'breaksStones' ? pieces[type] : 'cell'
  const things = color ? balls({ cells, color }, names) : some(cells.length, noun)
  const toDo = [
    ...(type === 'builds' ? [`${spelled(missing)} to go`] : []),
    ...(blocker === undefined ? [] : ['one ball still in the way']),
  ]
  const rest = toDo.length ? `, with ${format.list(toDo)}` : ''
  return `${verbs[type][form]} ${things}${rest}.${toward ? aims[toward] : ''}`
}

/** The sentences in English. */
export const english: CoachLanguage = {
  does: (reason, names) => say(reason, 0, names),
  did: (reason, names) => `You ${say(reason, 1, names)}`,
  wouldHave: (move, reason, names) => `${move} would have ${say(reason, 2, names)}`,
  youPlayed: (move) => `You played ${move}.`,
  findsSafer: (move) => `The coach finds ${move} safer.`,
  findsBetter: (move) => `The coach finds ${move} better.`,
  noReason: 'This builds nothing yet, but no move looks better.',
  pass: 'The coach would pass.',
  failed: 'The coach has no hint just now.',
  verdicts: { best: 'Coach’s move', good: 'Good', slip: 'Slip', blunder: 'Blunder' },
  causes: {
    cleared: (clear, names) => `You cleared ${balls(clear, names)} for ${points(clear)}.`,
    wouldClear: (move, clear, names) =>
      `${move} would have cleared ${balls(clear, names)} for ${points(clear)}.`,
    setsUp: (clear, names) => `Sets up ${balls(clear, names)}, to clear next turn.`,
    setUp: (clear, names) => `You set up ${balls(clear, names)}.`,
    wouldSetUp: (move, next, clear, names) =>
      `${move} would have set up ${balls(clear, names)}: then ${next} scores ${points(clear)}.`,
    odds: (move, odds) => `After ${move}, the chance of a clear next turn is ${chance(odds)}.`,
    outlook: (move, odds) =>
      `After ${move}, the chance to set up a clear next turn is ${chance(odds)}.`,
    couldWait: 'That could have waited.',
    wouldWin: (move) => `${move} would have made sure of the win.`,
    nearlyEqual: (move) => `That is about as good as the coach’s ${move}.`,
    unsolvable: 'The goal cannot be reached from here. Take a move back.',
    givesRoom: 'Takes the ball to where a group has more room to grow.',
  },
}

/** A host's sentences, with English for any that it left out or set to `undefined`. */
export function withEnglish(messages?: CoachWords): CoachMessages {
  const given = Object.entries(messages ?? {}).filter(([, message]) => message !== undefined)
  const causes = messages?.wouldHave ? undefined : english.causes
  return { ...english, causes, ...Object.fromEntries(given) }
}
