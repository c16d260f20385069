import type { Reason, ReviewedMove } from '@lines/coach'
import { formatMove, PASS, type Cell, type Move, type Rules } from '@lines/core'
import type { Hint } from './coach.js'
import { withEnglish, type CoachMessages } from './messages.js'
import { goodReason } from './reasons.js'

/** One move in words. It is also a highlight, so a list of them can be a board's `highlights`. */
export interface Remark {
  readonly move: Move
  readonly text: string
  /** The cells that the text is about. There are none if it gives no reason. */
  readonly cells: readonly Cell[]
  readonly tone: 'good' | 'bad'
}

/** Why the coach would play its move. */
export function describeHint({ move, reasons }: Hint, messages?: Partial<CoachMessages>): Remark {
  const words = withEnglish(messages)
  const reason = goodReason(reasons)
  const plain = move.from === PASS.from ? words.pass : words.noReason
  return remark('good', move, reason, reason ? words.does(reason) : plain)
}

/** What to say of a reviewed move: the played one, and after a slip or a blunder the coach's too. */
export function describeMove(
  reviewed: ReviewedMove,
  rules: Rules,
  messages?: Partial<CoachMessages>,
): Remark[] {
  const words = withEnglish(messages)
  const { played, best, verdict, harm, gain } = reviewed
  const own = (tone: Remark['tone'], reason?: Reason): Remark =>
    remark(
      tone,
      played,
      reason,
      reason ? words.did(reason) : words.youPlayed(formatMove(rules, played)),
    )
  if (verdict === 'best' || verdict === 'good') return [own('good', goodReason(reviewed.reasons))]

  const name = formatMove(rules, best)
  const isAboutSurvival = !(rules.goal ?? rules.turnLimit ?? rules.seconds)
  const preference = isAboutSurvival ? words.findsSafer(name) : words.findsBetter(name)
  return [
    own('bad', harm),
    remark('good', best, gain, gain ? words.wouldHave(name, gain) : preference),
  ]
}

function remark(
  tone: Remark['tone'],
  move: Move,
  reason: Reason | undefined,
  text: string,
): Remark {
  return { move, text, cells: reason?.cells ?? [], tone }
}
