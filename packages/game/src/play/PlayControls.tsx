import type { Move } from '@lines/core'
import { LinesButton, LinesControls, useLinesState } from '@lines/react'
import type { ReactElement } from 'react'
import { useGame } from '../shell/context.js'
import { useShortcuts } from '../shell/keys.js'
import type { ModeGame } from './modeGame.js'

interface PlayControlsProps {
  playing: ModeGame
  /** Whether the game may enter the scoreboard. */
  counted: boolean
  hint?: Move | null
  onHint: () => void
}

/** The buttons under the board. A day's game has no other game to start, and can only be given up. */
export function PlayControls(props: PlayControlsProps): ReactElement {
  const { playing, counted, hint, onHint } = props
  const { words, looks, offer, paused: isHeld } = useGame()
  const { mode, store, restart } = playing
  const over = useLinesState(store, ({ game }) => game.position.over)
  const isUntouched = useLinesState(store, ({ game }) => !game.moves.length)
  const paused = useLinesState(store, (state) => state.paused) || isHeld
  useShortcuts(store, { undo: mode.aids })
  const dailyLabel = over || !counted ? words.board.playAgain : words.abandon
  return (
    <LinesControls
      {...{ store, hint }}
      theme={looks.theme}
      controls={{ undo: mode.aids, newGame: mode.daily && isUntouched ? 'disabled' : true }}
      messages={{
        ...words.board,
        newGame: mode.daily ? dailyLabel : words.board.newGame,
        askNewGame: mode.daily && counted ? words.askDaily : words.askAbandon,
        confirmNewGame: words.abandon,
      }}
      onNewGame={restart}
    >
      {mode.aids && offer.features.coach && (
        <LinesButton disabled={over || paused} onClick={onHint}>
          {words.hint}
        </LinesButton>
      )}
    </LinesControls>
  )
}
