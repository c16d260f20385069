import { formatCell, formatMove, type Position } from '@lines/core'
import type { Puzzle } from '@lines/puzzles'
import { LinesBoard, useLinesState, useLinesStore } from '@lines/react'
import { useEffect, useState, type ReactElement } from 'react'
import { dayOf, isDay } from '../../model/days.js'
import { explainRules } from '../../model/explainRules.js'
import type { Marks } from '../../model/progress.js'
import { useLooks } from '../../state/looks.js'
import { notifyOnce } from '../../state/notices.js'
import { addProgress, useProgress } from '../../state/progress.js'
import { usePuzzleWords } from '../../state/puzzleWords.js'
import { Celebration } from '../../ui/Celebration.js'
import { BoardPage } from '../../ui/layouts.js'
import { PageHud } from '../../ui/PageHud.js'
import { useHistoryKeys } from '../../ui/useHistoryKeys.js'
import { describeLines, describeTask, titleOf } from './describe.js'
import { PuzzleCard } from './PuzzleCard.js'
import { PuzzleEnding } from './PuzzleEnding.js'
import { useAdvice } from './useAdvice.js'

/** A puzzle on the board. Its `name` is its key in the progress. */
export function PuzzleView({ name, puzzle }: { name: string; puzzle: Puzzle }): ReactElement {
  const words = usePuzzleWords()
  const mark = (marks: Marks): void => addProgress({ puzzles: { [name]: marks } })
  const store = useLinesStore({
    ...puzzle.options,
    storageKey: 'lines:puzzle',
    onTurn: () => isDay(name) && dayOf(new Date()) <= name && mark({ onTime: true }),
    onError: ({ code }) => notifyOnce(code),
  })
  const { game, ready, pick, undo, redo, seek, newGame } = useLinesState(store, (state) => state)
  const { position } = game
  const isWon = position.outcome === 'goal'
  const looks = useLooks(isWon)
  useHistoryKeys(undo, redo)

  useEffect(() => {
    if (isWon) markSolved(name)
  }, [isWon, name])

  // A hint comes in two steps: first the ball or the way back, and then the move itself.
  const [revealedAt, setRevealedAt] = useState<Position>()
  const { advice, ask } = useAdvice(game, puzzle.solution, (advice) => {
    mark({ hinted: true })
    if ('move' in advice && store.getState().game.selected !== advice.move.from)
      pick(advice.move.from)
  })
  const move = advice && 'move' in advice ? advice.move : undefined
  const isRevealed = revealedAt === position

  function onHint(): void {
    if (!advice) ask()
    else if ('back' in advice) seek(position.turn - advice.back)
    else setRevealedAt(position)
  }

  function line(): string {
    if (!advice) return describeTask(puzzle, words)
    if ('back' in advice) return words.goBackBy(advice.back)
    const { from } = advice.move
    return isRevealed
      ? words.moveShown(formatMove(position.rules, advice.move))
      : words.lookAt(words.board[position.board[from]!], formatCell(position.rules, from))
  }

  return (
    <BoardPage
      title={titleOf(puzzle, words)}
      back={{ address: 'puzzles', label: words.puzzles }}
      rules={position.rules}
      hud={<PageHud position={position} />}
      board={
        <>
          <LinesBoard
            {...looks}
            store={store}
            hud={false}
            hint={isRevealed ? move : null}
            renderGameOver={() => (
              <PuzzleEnding {...{ name, puzzle, position }} onRestart={() => newGame()} />
            )}
          />
          {ready && <Celebration text={isWon ? words.solved : undefined} quiet />}
        </>
      }
      controls={
        <>
          <button className="button" disabled={!position.turn} onClick={undo}>
            {words.board.undo}
          </button>
          <button className="button" disabled={isWon} onClick={onHint}>
            {move ? words.showMove : advice ? words.goBack : words.hint}
          </button>
          <button className="button" disabled={!position.turn} onClick={() => newGame()}>
            {words.restart}
          </button>
        </>
      }
    >
      <div className="mode-line">
        <p className="task" aria-live="polite" data-hint={advice && ''}>
          {line()}
        </p>
        <p>{describeLines(position.rules, words)}</p>
      </div>
      <PuzzleCard {...{ name, puzzle }} />
      <section className="card">
        <h2 className="label">{words.howToPlay}</h2>
        <p>{explainRules(position.rules, words)}</p>
      </section>
    </BoardPage>
  )
}

function markSolved(name: string): void {
  const { solved, hinted } = useProgress.getState().puzzles[name] ?? {}
  if (!solved) addProgress({ puzzles: { [name]: { solved: true, unaided: !hinted || undefined } } })
}
