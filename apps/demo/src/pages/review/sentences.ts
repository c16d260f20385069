import type { Reason, ReviewedMove } from '@lines/coach'
import { formatMove, type Move, type Rules } from '@lines/core'
import { contrastOf, factOf, goodReason } from '../../model/reasons.js'
import { isCostly } from '../../model/summary.js'
import type { CoachWords } from '../../words/coach/en.js'

/** One move in words, with the reason whose cells are lit on the board. */
export interface Remark {
  tone: 'good' | 'bad'
  move: Move
  text: string
  reason?: Reason
}

/** What to say of a move: the played one, and after a costly one the coach's too. */
export function remarksOn(reviewed: ReviewedMove, rules: Rules, words: CoachWords): Remark[] {
  const { played, best } = reviewed
  const own = (tone: Remark['tone'], reason?: Reason): Remark => ({
    ...{ tone, reason, move: played },
    text: reason ? words.did(factOf(reason)) : words.youPlayed(formatMove(rules, played)),
  })
  if (!isCostly(reviewed)) return [own('good', goodReason(reviewed.reasons))]

  const { harm, gain } = contrastOf(reviewed)
  const name = formatMove(rules, best)
  const isAboutSurvival = !(rules.goal ?? rules.turnLimit ?? rules.seconds)
  const preference = isAboutSurvival ? words.findsSafer(name) : words.findsBetter(name)
  const text = gain ? words.wouldHave(name, factOf(gain)) : preference
  return [own('bad', harm), { tone: 'good', move: best, reason: gain, text }]
}
