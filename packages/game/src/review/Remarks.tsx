import type { ReviewedMove } from '@lines/coach'
import type { Move, Rules } from '@lines/core'
import type { Remark } from '@lines/react/coach'
import type { ReactElement } from 'react'
import type { Words } from '../locales/en.js'
import { nameOfMove } from '../model/nameOfMove.js'
import { useWords } from '../shell/context.js'
import { isCostly } from './summary.js'
import type { Try } from './useTry.js'
import { Verdict } from './Verdict.js'

interface RemarksProps {
  rules: Rules
  /** The move that was played in the game, once it has been reviewed. */
  played: ReviewedMove | undefined
  trying: Try | undefined
  remarks: Remark[]
}

/** All that the arrows show, in words: the verdict on a move or a try, and why. */
export function Remarks({ rules, played, trying, remarks }: RemarksProps): ReactElement {
  const words = useWords()
  const tried = trying?.judged
  // A try that falls short gets a tip, which does not give the answer away.
  const cause = tried && isCostly(tried) ? tried.cause : undefined
  return (
    <div className="lg-remarks" aria-live="polite">
      <b data-verdict={tried?.verdict}>
        {trying && <span>{headingOf(trying, played, words)}</span>}
        {!trying &&
          (played ? <Verdict move={played} rules={rules} /> : <span>{words.notReviewed}</span>)}
      </b>
      {remarks.map(({ tone, text }) => (
        <p key={tone} data-tone={tone}>
          {text}
        </p>
      ))}
      {cause && <p>{words.habits[cause][1]}</p>}
    </div>
  )
}

/** What stands in their place for a tool's turn, which has no verdict. */
export function ToolRemark({ rules, move }: { rules: Rules; move: Move }): ReactElement {
  const words = useWords()
  return (
    <div className="lg-remarks" aria-live="polite">
      <b className="lg-tool-name">{nameOfMove(rules, move, words)}</b>
      <p>{words.toolNotJudged}</p>
    </div>
  )
}

// A try that loses this share of what the played move lost, or less, is a step forward.
const BETTER = 0.7

function headingOf({ after, judged }: Try, played: ReviewedMove | undefined, words: Words): string {
  const wasCostly = played && isCostly(played)
  if (!judged) return after ? words.judging : wasCostly ? words.findBetter : words.findMove
  if (judged.verdict === 'best') return words.tried.best
  if (!isCostly(judged)) return wasCostly ? words.tried.mended : words.tried.good
  if (played && String(Object.values(judged.played)) === String(Object.values(played.played)))
    return words.tried.same
  return played && judged.loss <= BETTER * played.loss ? words.tried.closer : words.tried.noBetter
}
