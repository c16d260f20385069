import type { Position } from '@lines/core'
import type { ReactElement } from 'react'
import { formatDay } from '../model/dates.js'
import { isDay } from '../model/days.js'
import { isFlagged, setFlag } from '../model/marks.js'
import { editorPath } from '../model/puzzleRules.js'
import { useGame, useProfile } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import { ButtonLink, Button } from '../ui/buttons.js'
import { Icon } from '../ui/Icon.js'
import { Difficulty, Level } from './gauges.js'
import { difficultyOf, puzzleStreak, titleOf, type AnyPuzzle } from './puzzles.js'
import { sharePuzzle } from './sharePuzzle.js'

interface PuzzleCardProps {
  name: string
  puzzle: AnyPuzzle
  position: Position
  isPractice: boolean
  /** Plays the solution back, once there is one. */
  onSolution: (() => void) | undefined
}

/** Which puzzle this is, and all that can be done with it. */
export function PuzzleCard(props: PuzzleCardProps): ReactElement {
  const { name, puzzle, position, isPractice, onSolution } = props
  const whole = useGame()
  const { words, visit, offer, root } = whole
  const all = useProfile((state) => state.puzzles)
  const today = useToday()
  const { solved, unaided, onTime, hinted, failed } = all[name] ?? {}
  const isDaily = isDay(name)
  const hasMap = offer.has('puzzles')
  const streak = isDaily ? puzzleStreak(all, today) : 0
  const aboutDay = name < today && !onTime ? words.latePuzzle : words.aboutDailyPuzzle
  const about = isDaily ? hasMap && aboutDay : words.chapters[puzzle.chapter ?? '']?.[1]
  const difficulty = difficultyOf(name, puzzle, all)
  const isStarred = isFlagged(all[name], 'starred')
  return (
    <section className="lg-card">
      <h2 className="lg-label">
        <span>{isDaily ? formatDay(name, words.locale) : titleOf(puzzle, words, isPractice)}</span>
        {streak > 0 && <span className="lg-streak">{words.streak(streak)}</span>}
        {difficulty > 0 && <Difficulty difficulty={difficulty} />}
      </h2>
      {Boolean(solved) && (
        <p className="lg-result">{unaided ? words.solvedUnaided : words.solved}</p>
      )}
      {about && <p>{about}</p>}
      {isPractice && <Level />}
      <div className="lg-chips">
        <Button
          disabled={!onSolution}
          onClick={() => {
            onSolution?.()
            // On a phone, the board is above this card.
            root.querySelector('.lg-scroller')!.scrollTop = 0
          }}
        >
          {position.outcome === 'goal' ? words.showSolution : words.giveUp}
        </Button>
        {isPractice && Boolean(hinted ?? failed) && !solved && (
          <ButtonLink to="puzzle/practice">{words.anotherPuzzle}</ButtonLink>
        )}
        {hasMap && (
          <>
            <Button
              aria-pressed={isStarred}
              onClick={() => setFlag(visit.profile, name, 'starred', !isStarred)}
            >
              <Icon name={isStarred ? 'star' : 'emptyStar'} />
              <span>{words.star}</span>
            </Button>
            <Button onClick={() => void sharePuzzle(name, puzzle, whole)}>{words.share}</Button>
            <ButtonLink to={editorPath(position)}>{words.openInEditor}</ButtonLink>
            <ButtonLink to={isDaily ? 'calendar/puzzles' : 'puzzles'}>
              {isDaily ? words.calendar : words.allPuzzles}
            </ButtonLink>
          </>
        )}
      </div>
    </section>
  )
}
