import type { Reason, Verdict } from '@lines/coach'

/** The coach's sentences. A `move` is written as core's `formatMove` writes it. */
export interface CoachMessages {
  /** What a hinted move does: "Clears five reds." */
  does: (reason: Reason) => string
  /** What a played move did: "You walled in three cells." */
  did: (reason: Reason) => string
  /** What a better move offered: "a1-b2 would have cleared five reds." */
  wouldHave: (move: string, reason: Reason) => string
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
  verdicts: Record<Verdict, string>
}

const NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ')
const spelled = (count: number): string => NUMBERS[count] ?? String(count)

const verbs: Record<Reason['type'], [does: string, did: string, done: string]> = {
  clears: ['Clears', 'cleared', 'cleared'],
  builds: ['Makes', 'made', 'made'],
  frees: ['Makes way for', 'made way for', 'made way for'],
  opens: ['Opens up', 'opened up', 'opened up'],
  breaks: ['Breaks away from', 'broke away from', 'broken away from'],
  blocks: ['Gets in the way of', 'got in the way of', 'got in the way of'],
  seals: ['Walls in', 'walled in', 'walled in'],
}

function say({ type, cells, color, missing = 0, blocker }: Reason, form: 0 | 1 | 2): string {
  const things = `${spelled(cells.length)} ${color ?? 'cell'}${cells.length === 1 ? '' : 's'}`
  const toDo = [
    ...(type === 'builds' ? [`${spelled(missing)} to go`] : []),
    ...(blocker === undefined ? [] : ['one ball still in the way']),
  ]
  const rest = toDo.length ? `, with ${toDo.join(' and ')}` : ''
  return `${verbs[type][form]} ${things}${rest}.`
}

/** The sentences in English. */
export const english: CoachMessages = {
  does: (reason) => say(reason, 0),
  did: (reason) => `You ${say(reason, 1)}`,
  wouldHave: (move, reason) => `${move} would have ${say(reason, 2)}`,
  youPlayed: (move) => `You played ${move}.`,
  findsSafer: (move) => `The coach finds ${move} safer.`,
  findsBetter: (move) => `The coach finds ${move} better.`,
  noReason: 'The coach likes this move best.',
  pass: 'The coach would pass.',
  failed: 'The coach has no hint just now.',
  verdicts: { best: 'Coach’s move', good: 'Good', slip: 'Slip', blunder: 'Blunder' },
}

/** A host's sentences, with English for any that it left out or set to `undefined`. */
export function withEnglish(messages?: Partial<CoachMessages>): CoachMessages {
  const given = Object.entries(messages ?? {}).filter(([, message]) => message !== undefined)
  return { ...english, ...Object.fromEntries(given) }
}
