import type { LinesSavedGame } from '@lines/react/profile'
import { useMemo, type ReactNode } from 'react'
import { formatDay } from '../model/dates.js'
import { describeRules } from '../model/describeRules.js'
import { wordsOfMode } from '../model/modes.js'
import { resultOfDay } from '../model/results.js'
import { titleOf } from '../puzzles/index.js'
import { useGame, useProfile } from '../shell/context.js'
import { useToday } from '../shell/useToday.js'
import { BoardPicture, pictureOf } from '../ui/BoardPicture.js'
import { Link } from '../ui/Link.js'
import { placeOf } from './placeOf.js'
import { resumeAddress } from './resumeAddress.js'

interface SavedGameLinkProps {
  saved: LinesSavedGame
  isDeleted?: boolean
  /** Draws a button beside it, given words that tell this game from the others. */
  renderButton?: (label: string) => ReactNode
}

/** A row that goes on with an unfinished game. */
export function SavedGameLink({
  saved,
  isDeleted = false,
  renderButton,
}: SavedGameLinkProps): ReactNode {
  const { words, visit, offer, settings } = useGame()
  const today = useToday()
  const hasResult = useProfile(({ results }) => Boolean(resultOfDay(results, saved.day)))
  const place = useMemo(() => placeOf(saved, today, offer), [saved, today, offer])
  if (!place) return null
  const { game, mode, puzzle, stage, day } = place
  const address = mode?.target === undefined ? place.address : resumeAddress(mode, settings.mode)
  const unnamed = puzzle ? titleOf(puzzle, words) : words.journey.title
  const name = mode ? wordsOfMode(mode, words).name : unnamed
  const details = [
    stage && words.journey.stages[stage],
    day && formatDay(day, words.locale),
    mode?.target !== undefined && `${words.toBeat} ${words.board.number(mode.target)}`,
    hasResult && words.modes.practice.name,
    typeof mode?.start === 'string' && !day && describeRules(mode.rules, words, offer),
  ].filter(Boolean)
  const result = words.board.result(saved.score, saved.turns)

  const about = (
    <>
      <BoardPicture {...pictureOf(game.position)} />
      <span>
        <b>{name}</b>
        {details.length > 0 && <span className="lg-small">{details.join(' · ')}</span>}
        <span className="lg-small lg-standing">
          <span>{result}</span>
          <span role="status">{isDeleted && words.deleted}</span>
        </span>
      </span>
    </>
  )

  return (
    <li className="lg-saved" data-deleted={isDeleted}>
      {isDeleted ? (
        <a>{about}</a>
      ) : (
        <Link to={address} onClick={() => visit.profile.resume(saved)}>
          {about}
        </Link>
      )}
      {renderButton?.([name, ...details, result].join(', '))}
    </li>
  )
}
