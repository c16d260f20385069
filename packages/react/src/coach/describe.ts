import type { Cause, Hint, ReviewedMove } from '@lines/coach'
import { formatMove, PASS, type Cell, type Move, type Rules } from '@lines/core'
import { withEnglish, type CoachMessages, type CoachWords } from './messages.js'
import { goodReason, piecesTaken } from './reasons.js'

/** One move in words. It is also a highlight, so a list of them can be a board's `highlights`. */
export interface Remark {
  readonly move: Move
  readonly text: string
  /** The cells that the text is about. There are none if it gives no reason. */
  readonly cells: readonly Cell[]
  readonly tone: 'good' | 'bad'
}

const WEIGHTY: readonly Cause[] = ['goal', 'points', 'clears', 'setUp', 'odds', 'outlook']

/** A sentence, with the cells that it is about. */
type Said = [text: string, about?: { cells: readonly Cell[] }]

/** Why the coach would play its move. */
export function describeHint(hint: Hint, messages?: CoachWords): Remark {
  return remark('good', hint.move, ...sayHint(hint, withEnglish(messages)))
}

/** What to say of a reviewed move: the played one, and after a slip or a blunder the coach's too. */
export function describeMove(
  reviewed: ReviewedMove,
  rules: Rules,
  messages?: CoachWords,
): Remark[] {
  const words = withEnglish(messages)
  const { played, best, verdict, missed } = reviewed
  const { causes } = words
  const name = (move: Move): string => formatMove(rules, move)
  const [text, about] = sayPlayed(reviewed, name, words)
  if (verdict === 'slip' || verdict === 'blunder')
    return [
      remark('bad', played, text, about),
      remark('good', best, ...sayBetter(reviewed, rules, words)),
    ]
  const aside = missed
    ? causes?.wouldClear(name(missed.move), missed, words)
    : causes?.nearlyEqual(name(best))
  return [remark('good', played, verdict === 'good' && aside ? `${text} ${aside}` : text, about)]
}

function sayHint(hint: Hint, words: CoachMessages): Said {
  const { move, reasons, followUp, roomFor, unsolvable } = hint
  if (unsolvable) return [words.causes?.unsolvable ?? words.failed]
  const reason = goodReason(reasons)
  if (move.from === PASS.from) return [words.pass]
  if (followUp && words.causes && reason?.type !== 'clears' && !reason?.toward)
    return [words.causes.setsUp(followUp, words), followUp]
  if (reason)
    return [
      [reason, ...piecesTaken(reasons)].map((said) => words.does(said, words)).join(' '),
      reason,
    ]
  return [(roomFor && words.causes?.givesRoom) ?? words.noReason]
}

function sayPlayed(move: ReviewedMove, name: (move: Move) => string, words: CoachMessages): Said {
  const { verdict, cause, cleared, followUp, missed, harm } = move
  const isSound = verdict === 'best' || verdict === 'good'
  // Beside a clear or the odds of one, a start or a region is a true fact and no help.
  const isBeside = words.causes && cause && WEIGHTY.includes(cause)
  if (cleared && words.causes) {
    const { cleared: say, couldWait } = words.causes
    const isEarly = !isSound && !isBeside && move.bestFollowUp?.color === cleared.color
    const taken = piecesTaken(move.reasons).map((reason) => words.did(reason, words))
    return [[say(cleared, words), ...taken, ...(isEarly ? [couldWait] : [])].join(' '), cleared]
  }
  // A clear that was there before is nothing that the move set up.
  const isNew = followUp && followUp.cells.length > (missed?.cells.length ?? 0)
  if (isNew && words.causes && (isSound || cause === 'setUp'))
    return [words.causes.setUp(followUp, words), followUp]
  const reason = isSound ? goodReason(move.reasons) : isBeside ? undefined : harm
  return reason ? [words.did(reason, words), reason] : [words.youPlayed(name(move.played))]
}

function sayBetter(reviewed: ReviewedMove, rules: Rules, words: CoachMessages): Said {
  const { cause, missed, bestFollowUp, odds, outlook, gain, cost } = reviewed
  const { causes } = words
  const move = formatMove(rules, reviewed.best)
  if (causes) {
    const isClear = reviewed.bestReasons[0]?.type === 'clears'
    if (cause === 'goal') return [causes.wouldWin(move)]
    if (missed && isClear) return [causes.wouldClear(move, missed, words), missed]
    if (bestFollowUp && (cause === 'points' || cause === 'setUp')) {
      const next = formatMove(rules, bestFollowUp.move)
      return [causes.wouldSetUp(move, next, bestFollowUp, words), bestFollowUp]
    }
    if (odds) return [causes.odds(move, odds)]
    if (outlook) return [causes.outlook(move, outlook)]
  }
  if (gain) return [words.wouldHave(move, gain, words), gain]
  return [cost.unit === 'danger' && !rules.goal ? words.findsSafer(move) : words.findsBetter(move)]
}

function remark(tone: Remark['tone'], move: Move, ...[text, about]: Said): Remark {
  return { move, text, cells: about?.cells ?? [], tone }
}
