import type { Reason, ReviewedMove } from '@lines/coach'
import { formatMove, PASS, type Rules } from '@lines/core'

const GOOD: readonly Reason['type'][] = ['clears', 'builds', 'frees', 'opens']
const NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ')

// Each past form reads well after both "You" and "would have".
const VERBS: Record<Reason['type'], { present: string; past: string }> = {
  clears: { present: 'clears', past: 'cleared' },
  builds: { present: 'makes', past: 'made' },
  frees: { present: 'makes way for', past: 'made way for' },
  opens: { present: 'opens up', past: 'opened up' },
  breaks: { present: 'walks away from', past: 'walked away from' },
  blocks: { present: 'gets in the way of', past: 'got in the way of' },
  seals: { present: 'walls in', past: 'walled in' },
}

/** The weightiest thing that a move does well, such as `clears five reds`, if there is one. */
export function praise(reasons: readonly Reason[]): string | undefined {
  const reason = reasons.find(({ type }) => GOOD.includes(type))
  return reason && phrase(reason, 'present')
}

/** Why the coach prefers its move. With nothing certain to say, it says only that it does. */
export function whyCostly(
  rules: Rules,
  { best, harm, gain }: Pick<ReviewedMove, 'best' | 'harm' | 'gain'>,
): string {
  const move = best.from === PASS.from ? 'a pass' : formatMove(rules, best)
  const isSurvival = rules.spawn > 0 && !rules.goal && !rules.turnLimit && !rules.seconds
  const advice = gain
    ? `${move} would have ${phrase(gain, 'past')}.`
    : `The coach finds ${move} ${isSurvival ? 'safer' : 'better'}.`
  return harm ? `You ${phrase(harm, 'past')}. ${advice}` : advice
}

function phrase(
  { type, cells, color, missing = 0, blocker }: Reason,
  tense: 'present' | 'past',
): string {
  const things = `${spell(cells.length)} ${color ?? 'cell'}${cells.length === 1 ? '' : 's'}`
  const left = [
    ...(type === 'builds' ? [`${spell(missing)} to go`] : []),
    ...(blocker === undefined ? [] : ['one ball still in the way']),
  ]
  return `${VERBS[type][tense]} ${things}${left.length ? `, with ${left.join(' and ')}` : ''}`
}

function spell(count: number): string {
  return NUMBERS[count] ?? String(count)
}
