import { createPosition } from '@lines/core'
import { LinesBoard, LinesButton, LinesControls, LinesGrid, LinesRules } from '@lines/react'
import { useLinesState } from '@lines/react'
import { useMemo, type ReactElement } from 'react'
import { numberIn } from '../model/marks.js'
import { useGame, useProfile } from '../shell/context.js'
import { useShortcuts } from '../shell/keys.js'
import { useLooks } from '../shell/looks.js'
import { Button } from '../ui/buttons.js'
import { Celebration } from '../ui/Celebration.js'
import { Coordinates } from '../ui/Coordinates.js'
import { Icon } from '../ui/Icon.js'
import { BoardPage } from '../ui/layouts.js'
import { PageHud } from '../ui/PageHud.js'
import { useShowing } from '../ui/useShowing.js'
import { describeTask } from '../model/describeTask.js'
import { usePreparedPuzzles } from './PracticePage.js'
import { PuzzleCard } from './PuzzleCard.js'
import { PuzzleEnding } from './PuzzleEnding.js'
import { titleOf, type AnyPuzzle } from './puzzles.js'
import { RuleTags } from '../ui/RuleTags.js'
import { useAdvice } from './useAdvice.js'
import { useAttempt } from './useAttempt.js'
import { useSolution } from './useSolution.js'

/** A puzzle on the board. Its `name` is its key in the marks. */
export function PuzzleView({ name, puzzle }: { name: string; puzzle: AnyPuzzle }): ReactElement {
  const { words } = useGame()
  const start = useMemo(() => createPosition(puzzle.options), [puzzle])
  const { solution, isUnsolvable } = useSolution(start, puzzle.solution)
  const attempt = useAttempt(name, puzzle)
  const { store } = attempt
  const { game, ready } = useLinesState(store, (state) => state)
  const { position } = game
  const { rules } = position
  const isWon = position.outcome === 'goal'
  const { showing, show, hide } = useShowing()
  const looks = useLooks(rules, isWon && !showing)
  const { text, label, press, ...marks } = useAdvice(store, game, solution, attempt.markHinted)
  const isPractice = useProfile(({ puzzles }) => numberIn(puzzles[name], 'practice') > 0)
  usePreparedPuzzles(isPractice)
  useShortcuts(store, { undo: !showing })

  function showSolution(): void {
    if (!isWon) {
      attempt.markFailed()
      attempt.markHinted()
    }
    show(start, [...solution!])
  }

  const said = showing ? words.theSolution : isUnsolvable ? words.findings.unsolvable : text
  return (
    <BoardPage
      title={titleOf(puzzle, words, isPractice)}
      back="puzzles"
      rules={rules}
      hud={<PageHud position={showing?.game.position ?? position} />}
      board={
        <Coordinates rules={rules}>
          {showing && <LinesGrid {...looks} game={showing.game} hint={showing.next} readOnly />}
          <div hidden={Boolean(showing)}>
            <LinesBoard
              {...looks}
              {...marks}
              store={store}
              hud={false}
              renderGameOver={() => (
                <PuzzleEnding {...{ name, puzzle, position, attempt, isPractice }} />
              )}
            />
            {ready && <Celebration text={isWon ? words.solved : undefined} quiet />}
          </div>
        </Coordinates>
      }
      controls={
        showing ? (
          <>
            <Button onClick={showSolution}>{words.transport.replay}</Button>
            <Button tone="primary" onClick={hide}>
              {words.backToPuzzle}
            </Button>
          </>
        ) : (
          <LinesControls
            store={store}
            controls={{ newGame: false }}
            theme={looks.theme}
            messages={words.board}
          >
            <LinesButton
              disabled={isWon || game.expired}
              otherLabel={words.showMove}
              onClick={press}
            >
              {label}
            </LinesButton>
            <LinesButton
              className="lines-icon"
              disabled={!position.turn && !position.over}
              onClick={attempt.restart}
            >
              <Icon name="restart" label={words.restart} />
            </LinesButton>
          </LinesControls>
        )
      }
    >
      <div className="lg-mode-line lg-task-line">
        <p className="lg-task" aria-live="polite" data-hint={said && ''}>
          {said ?? describeTask(rules, words)}
        </p>
        <RuleTags rules={rules} />
      </div>
      <PuzzleCard
        {...{ name, puzzle, position, isPractice }}
        onSolution={solution && showSolution}
      />
      <section className="lg-card">
        <h2 className="lg-label">{words.howToPlay}</h2>
        <LinesRules rules={rules} detail="full" messages={words.board} />
      </section>
    </BoardPage>
  )
}
