import { PASS, type Game, type Move, type Position } from '@lines/core'
import { Suspense, useEffect, useState, type ReactElement } from 'react'
import { isUnderWay } from '../../model/results.js'
import type { ModeGame } from '../../state/modeGame.js'
import { useWords } from '../../state/words.js'
import { Icon } from '../../ui/Icon.js'
import { lazyPage } from '../../ui/lazyPage.js'
import { useHistoryKeys } from '../../ui/useHistoryKeys.js'

const AbandonDialog = lazyPage(() => import('./AbandonDialog.js'), 'AbandonDialog')

interface PlayControlsProps {
  playing: ModeGame
  game: Game
  /** Whether the game may enter the scoreboard. */
  counted: boolean
  hint?: Move | null
  onHint: () => void
}

/** The buttons under the board. A day's game has no other game to start, and can only be given up. */
export function PlayControls(props: PlayControlsProps): ReactElement {
  const { playing, game, counted, hint, onHint } = props
  const words = useWords()
  const { mode, restart } = playing
  // The question is about one position, and goes if another tab changes the game.
  const [askedAt, setAskedAt] = useState<Position>()
  const dailyLabel = game.position.over || !counted ? words.board.playAgain : words.abandon

  const mayAsk = isUnderWay(game)
  useEffect(() => (mayAsk ? AbandonDialog.preload() : undefined), [mayAsk])

  function onAnswer(yes: boolean): void {
    setAskedAt(undefined)
    if (yes) restart(game)
  }

  return (
    <>
      {mode.aids && <Aids {...{ playing, game, onHint }} />}
      {mode.rules.passing && (
        <button
          className={hint?.from === PASS.from ? 'button pass primary' : 'button pass'}
          disabled={game.position.over}
          onClick={() => playing.store.getState().makeMove(PASS)}
        >
          {words.board.pass}
        </button>
      )}
      <button
        className="button"
        disabled={mode.daily && !game.moves.length}
        onClick={() => (mayAsk ? setAskedAt(game.position) : restart(game))}
      >
        {mode.daily ? dailyLabel : words.board.newGame}
      </button>
      {askedAt === game.position && (
        <Suspense>
          <AbandonDialog isResult={mode.daily === true && counted} onAnswer={onAnswer} />
        </Suspense>
      )}
    </>
  )
}

function Aids({
  playing,
  game,
  onHint,
}: Omit<PlayControlsProps, 'counted' | 'hint'>): ReactElement {
  const words = useWords()
  const { undo, redo } = playing.store.getState()
  const { turn, over, outcome } = game.position
  useHistoryKeys(undo, redo)

  return (
    <>
      <button className="button steady" disabled={!turn || outcome === 'time'} onClick={undo}>
        {words.board.undo}
      </button>
      {turn < game.moves.length && (
        <button
          className="button square"
          aria-label={words.board.redo}
          title={words.board.redo}
          onClick={redo}
        >
          <Icon name="redo" />
        </button>
      )}
      <button className="button" disabled={over} onClick={onHint}>
        {words.hint}
      </button>
    </>
  )
}
