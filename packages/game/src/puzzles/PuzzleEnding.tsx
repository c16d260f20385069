import type { Position } from '@lines/core'
import { LinesPanel } from '@lines/react'
import type { ReactElement } from 'react'
import { useGame, useProfile } from '../shell/context.js'
import { focusBoard } from '../shell/keys.js'
import { ButtonLink, Button } from '../ui/buttons.js'
import { Icon } from '../ui/Icon.js'
import { describeMiss } from '../model/describeTask.js'
import { Level } from './gauges.js'
import { endsChapter, nextPuzzle, type AnyPuzzle } from './puzzles.js'
import { sharePuzzle } from './sharePuzzle.js'
import type { Attempt } from './useAttempt.js'

interface PuzzleEndingProps {
  name: string
  puzzle: AnyPuzzle
  position: Position
  attempt: Attempt
  isPractice: boolean
}

/** The panel after a try: the way on from a win, or what a miss lacked. */
export function PuzzleEnding(props: PuzzleEndingProps): ReactElement {
  const { name, puzzle, position, attempt, isPractice } = props
  const whole = useGame()
  const { words, offer, trail } = whole
  const all = useProfile((state) => state.puzzles)
  const again = (label: string): ReactElement => (
    <Button tone="primary" onClick={() => (focusBoard(whole), attempt.restart())}>
      {label}
    </Button>
  )

  if (position.outcome !== 'goal')
    return (
      <LinesPanel className="lg-panel" title={words.notSolved}>
        <p>{describeMiss(position, words)}</p>
        {again(words.tryAgain)}
      </LinesPanel>
    )

  function wayOn(): [path: string, label: string] {
    const earlier = trail.at(-2)
    if (earlier?.kind === 'editor') return [earlier.path, words.editor.title]
    const next = isPractice ? undefined : nextPuzzle(all, puzzle.id)
    const isInSeries = isPractice || Object.hasOwn(words.chapters, puzzle.chapter ?? '')
    return [`puzzle/${next?.id ?? 'practice'}`, isInSeries ? words.next : words.morePuzzles]
  }
  const [path, label] = wayOn()
  const hasMap = offer.has('puzzles')
  return (
    <LinesPanel className="lg-panel" title={words.solved} data-cheer>
      <p className="lg-aid">
        <Icon name={attempt.isAided ? 'tick' : 'star'} />
        <span>{attempt.isAided ? words.withHint : words.withNoHint}</span>
      </p>
      {endsChapter(puzzle, all) && <b>{words.chapterDone(words.chapters[puzzle.chapter!]![0])}</b>}
      {isPractice && <Level />}
      {hasMap || offer.has('editor') ? (
        <ButtonLink tone="primary" to={path}>
          {label}
        </ButtonLink>
      ) : (
        again(words.board.playAgain)
      )}
      {hasMap && (
        <div className="lg-buttons">
          <ButtonLink to="puzzles">{words.allPuzzles}</ButtonLink>
          <Button onClick={() => void sharePuzzle(name, puzzle, whole)}>{words.share}</Button>
        </div>
      )}
    </LinesPanel>
  )
}
