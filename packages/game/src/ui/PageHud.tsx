import type { PublicPosition } from '@lines/core'
import { LinesHud, LinesStat } from '@lines/react'
import type { ReactElement } from 'react'
import { useWords } from '../shell/context.js'
import { useLooks } from '../shell/looks.js'

interface PageHudProps {
  position: PublicPosition
  /** The time left, in a timed game that is being played. */
  secondsLeft?: number | null
  /** In a challenge, the friend's score at the same turn. */
  friend?: number
  /** The figure at the far end, such as the best score. */
  last?: { label: string; value: number; glowing?: boolean }
}

/** The board's own HUD, with the player's settings and one more figure. */
export function PageHud({ position, secondsLeft, friend, last }: PageHudProps): ReactElement {
  const { theme, symbols, renderBall } = useLooks()
  const words = useWords()
  const { board } = words
  const { number } = board
  // A level has its own "Moves left".
  const messages = position.rules.movesPerLevel ? { ...board, turnsLeft: words.movesInAll } : board
  return (
    <LinesHud
      className="lg-hud"
      {...{ position, secondsLeft, theme, symbols, renderBall, messages }}
    >
      {friend !== undefined && (
        <LinesStat name="friend" label={words.friend} title={words.aboutFriend}>
          <span key={friend}>{number(friend)}</span>
        </LinesStat>
      )}
      {last && (
        <LinesStat name="last" label={last.label} data-glowing={last.glowing || undefined}>
          <span key={last.value}>{number(last.value)}</span>
        </LinesStat>
      )}
    </LinesHud>
  )
}
