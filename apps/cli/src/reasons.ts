import type { Clear, Cost, Hint, Reason, ReviewedMove } from '@lines/coach'
import { formatMove, PASS, type Rules } from '@lines/core'
import { some } from './output.js'

const GOOD: readonly Reason['type'][] = [
  'clears',
  'takesMarks',
  'breaksStones',
  'builds',
  'frees',
  'opens',
]
const PIECES: Partial<Record<Reason['type'], string>> = {
  takesMarks: 'mark',
  breaksStones: 'stone',
}
const NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ')

// Each past form reads well after "would have", and that of a harm after "You" too.
const VERBS: Record<Reason['type'], { present: string; past: string }> = {
  clears: { present: 'clears', past: 'cleared' },
  takesMarks: { present: 'takes', past: 'taken' },
  breaksStones: { present: 'breaks', past: 'broken' },
  builds: { present: 'makes', past: 'made' },
  frees: { present: 'makes way for', past: 'made way for' },
  opens: { present: 'opens up', past: 'opened up' },
  breaks: { present: 'walks away from', past: 'walked away from' },
  blocks: { present: 'gets in the way of', past: 'got in the way of' },
  seals: { present: 'walls in', past: 'walled in' },
}

/** What a hint does, such as `clears five reds`, if anything is certain. */
export function praise({ reasons, followUp }: Omit<Hint, 'move'>): string | undefined {
  const reason = reasons.find(({ type }) => GOOD.includes(type))
  if (followUp && reason?.type !== 'clears') return `sets up ${balls(followUp)}`
  const pieces = reasons.filter((each) => each !== reason && PIECES[each.type])
  return reason && [reason, ...pieces].map((each) => phrase(each, 'present')).join(' and ')
}

/** Why the coach prefers its move. With nothing certain to say, it says only that it does. */
export function whyCostly(rules: Rules, reviewed: ReviewedMove): string {
  const { cause, cleared, harm } = reviewed
  const better = sayBetter(rules, reviewed)
  if (cleared) return `You cleared ${forPoints(cleared)}. ${better}`
  const isAboutStarts = !cause || Object.hasOwn(VERBS, cause)
  return harm && isAboutStarts && cause !== 'clears'
    ? `You ${phrase(harm, 'past')}. ${better}`
    : better
}

/** What a move cost, such as `7 points`. */
export function describeCost({ unit, amount }: Cost): string {
  if (unit === 'win') return 'the win'
  return `${amount.toFixed(1)} ${unit === 'points' ? 'points' : 'points of danger'}`
}

function sayBetter(rules: Rules, reviewed: ReviewedMove): string {
  const { best, bestReasons, cause, missed, bestFollowUp, odds, outlook, gain, cost } = reviewed
  const move = best.from === PASS.from ? 'a pass' : formatMove(rules, best)
  const chance = odds ?? outlook
  if (cause === 'goal') return `${move} would have made sure of the win.`
  if (missed && bestReasons[0]?.type === 'clears') {
    const pieces = bestReasons.filter(({ type }) => PIECES[type])
    const more = pieces.map((reason) => `, and ${phrase(reason, 'past')}`).join('')
    return `${move} would have cleared ${forPoints(missed)}${more}.`
  }
  if (bestFollowUp && (cause === 'points' || cause === 'setUp'))
    return `${move}, then ${formatMove(rules, bestFollowUp.move)}, would have cleared ${forPoints(bestFollowUp)}.`
  if (chance) {
    const [better, worse] = [chance.best, chance.played].map((share) => Math.round(100 * share))
    return `The chance to ${odds ? 'clear' : 'set up a clear'} next turn is ${better}% after ${move}, and ${worse}% after yours.`
  }
  if (gain) return `${move} would have ${phrase(gain, 'past')}.`
  return `The coach finds ${move} ${cost.unit === 'danger' && !rules.goal ? 'safer' : 'better'}.`
}

function forPoints(clear: Clear): string {
  return `${balls(clear)} for ${some(clear.points, 'point')}`
}

function balls({ cells, color }: Pick<Reason, 'cells' | 'color'>, noun = 'cell'): string {
  return `${spell(cells.length)} ${color ?? noun}${cells.length === 1 ? '' : 's'}`
}

function phrase(
  { type, cells, color, missing = 0, blocker, toward }: Reason,
  tense: 'present' | 'past',
): string {
  const left = [
    ...(type === 'builds' ? [`${spell(missing)} to go`] : []),
    ...(blocker === undefined ? [] : ['one ball still in the way']),
  ]
  const place = toward
    ? { marks: ' on the way to a mark', stones: ' on the way to a stone' }[toward]
    : ''
  return `${VERBS[type][tense]} ${balls({ cells, color }, PIECES[type])}${place}${left.length ? `, with ${left.join(' and ')}` : ''}`
}

function spell(count: number): string {
  return NUMBERS[count] ?? String(count)
}
