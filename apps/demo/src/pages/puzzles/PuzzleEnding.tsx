import type { Position } from '@lines/core'
import type { Puzzle } from '@lines/puzzles'
import { LinesPanel } from '@lines/react'
import type { ReactElement } from 'react'
import { isDay } from '../../model/days.js'
import { nextPuzzle } from '../../model/puzzles.js'
import { useProgress } from '../../state/progress.js'
import { usePuzzleWords } from '../../state/puzzleWords.js'
import { focusBoard } from '../../ui/focusBoard.js'
import { Icon } from '../../ui/Icon.js'
import { describeMiss } from './describe.js'
import { sharePuzzle } from './sharePuzzle.js'

interface PuzzleEndingProps {
  name: string
  puzzle: Puzzle
  position: Position
  onRestart: () => void
}

/** The panel after a try: the way on from a win, or what a miss lacked. */
export function PuzzleEnding(props: PuzzleEndingProps): ReactElement {
  const { name, puzzle, position, onRestart } = props
  const words = usePuzzleWords()
  const progress = useProgress()

  if (position.outcome !== 'goal')
    return (
      <LinesPanel className="panel" title={words.notSolved}>
        <p>{describeMiss(position, words)}</p>
        <button
          className="button primary"
          onClick={() => {
            focusBoard()
            onRestart()
          }}
        >
          {words.tryAgain}
        </button>
      </LinesPanel>
    )

  const next = nextPuzzle(progress, puzzle)
  const isUnaided = progress.puzzles[name]?.unaided
  return (
    <LinesPanel className="panel" title={words.solved} data-cheer>
      <p className="verdict">
        <Icon name={isUnaided ? 'star' : 'tick'} />
        <span>{isUnaided ? words.withNoHint : words.withHint}</span>
      </p>
      {next && (
        <a className="button primary" href={`#/puzzle/${next.id}`}>
          {isDay(name) ? words.morePuzzles : words.next}
        </a>
      )}
      <div className="buttons">
        <a className="button" href="#/puzzles">
          {words.allPuzzles}
        </a>
        <button className="button" onClick={() => void sharePuzzle(name, puzzle)}>
          {words.share}
        </button>
      </div>
    </LinesPanel>
  )
}
