import { useLinesState } from '@lines/react'
import { useState, type ReactElement } from 'react'
import { onDay, type Mode } from '../model/modes.js'
import { gameOfMode, PlayView } from '../play/index.js'
import { useGame } from '../shell/context.js'
import { useRedirect } from '../shell/useRedirect.js'
import { useToday } from '../shell/useToday.js'
import { NotYet } from '../ui/NotYet.js'
import { DailyCard } from './DailyCard.js'

/** A daily mode: on the day that its address names, or else today. */
export function DailyPage({ mode }: { mode: Mode }): ReactElement {
  const today = useToday()
  if (mode.day === undefined) return <Today {...{ mode, today }} />
  return (
    <NotYet day={mode.day}>
      <Day {...{ mode, today }} />
    </NotYet>
  )
}

/** When the day changes, a game that has a move stays, and the address then says which day it is. */
function Today({ mode, today }: { mode: Mode; today: string }): ReactElement {
  const { visit } = useGame()
  const [day, setDay] = useState(today)
  const { store } = gameOfMode(visit, onDay(mode, day))
  const hasMove = useLinesState(store, ({ game }) => game.moves.length > 0)
  if (day !== today && !hasMove) setDay(today)
  useRedirect(day < today && hasMove ? `${mode.path}/${day}` : undefined)
  return <Day key={day} mode={onDay(mode, day)} today={today} />
}

function Day({ mode, today }: { mode: Mode; today: string }): ReactElement {
  const { visit, navigate } = useGame()
  return (
    <PlayView
      playing={gameOfMode(visit, mode)}
      onPlayToday={mode.day! < today ? () => navigate(mode.path) : undefined}
      renderCard={(standing) => <DailyCard {...{ mode, today, standing }} />}
    />
  )
}
