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
  isStage?: boolean
  hint?: Move | null
  onHint: () => void
}

/** The buttons under the board. A day's game has no other game to start, and can only be given up. */
export function PlayControls(props: PlayControlsProps): ReactElement {
  const { playing, counted, isStage = false, hint, onHint } = props
  const { words, looks, offer, paused: isHeld } = useGame()
  const { mode, store, restart } = playing
  const over = useLinesState(store, ({ game }) => game.position.over)
  const isUntouched = useLinesState(store, ({ game }) => !game.moves.length)
  const paused = useLinesState(store, (state) => state.paused) || isHeld
  const isWon = useLinesState(store, ({ game }) => game.position.outcome === 'goal')
  // A stage's try ends with its win, which is the one that its stars come from.
  const undo = mode.aids && !(isStage && isWon)
  useShortcuts(store, { undo })
  const dailyLabel = !counted ? words.board.playAgain : over ? words.practice : words.abandon
  const label = mode.daily ? dailyLabel : isStage ? words.restart : words.board.newGame
  return (
    <LinesControls
      {...{ store, hint }}
      theme={looks.theme}
      controls={{ undo, newGame: (mode.daily || isStage) && isUntouched ? 'disabled' : true }}
      messages={{
        ...words.board,
        newGame: label,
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
