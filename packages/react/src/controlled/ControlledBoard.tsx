import type { Move, PublicGame } from '@lines/core'
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import { useChange, useLatest } from '../effects.js'
import { Frame, type BoardProps } from '../hud/Frame.js'
import { useLinesState } from '../hud/useLinesState.js'
import { withEnglish, type LinesWords } from '../messages.js'
import { useMotion } from '../playback/useMotion.js'
import { later } from '../timers.js'
import type { AllowTool } from '../store/toolbox.js'
import { createExchange } from './exchange.js'
import { flawIn } from './flaw.js'

// A roll is over long before, and so is the answer of a server that is well.
const LONG_WAIT_MS = 800

interface ControlledBoardProps extends BoardProps<PublicGame> {
  game: PublicGame
  onMove: ((move: Move) => unknown) | undefined
  onGiveUp: (() => unknown) | undefined
  allowTool: AllowTool | undefined
}

/**
 * A board whose game the host holds.
 * @throws TypeError if `game` is no game.
 */
export function ControlledBoard(props: ControlledBoardProps): ReactElement {
  const { game, onMove, onGiveUp, allowTool, ...board } = props
  const flaw = flawIn(game)
  if (flaw) throw new TypeError(`<LinesBoard> cannot use its game. ${flaw}`)
  const { looks, surroundings } = board
  const isWatched = typeof onMove !== 'function'
  const stage = useRef<HTMLDivElement>(null)
  const host = useLatest({
    onMove: isWatched || looks.readOnly || looks.paused ? undefined : onMove,
    allowTool,
    rolls: useMotion(looks.motion, stage) === 'full',
  })
  const [exchange] = useState(() => createExchange(game, host))
  useChange(game, () => exchange.receive(game))
  const shown = useLinesState(exchange, (state) => state)
  const { sent } = shown
  useEffect(() => sent && later(stage.current, LONG_WAIT_MS, exchange.noteWait), [sent, exchange])

  const messages = useMemo(
    () => (isWatched ? forSpectator(looks.messages) : looks.messages),
    [isWatched, looks.messages],
  )
  const { renderGameOver } = surroundings
  return (
    <Frame
      {...board}
      stage={stage}
      game={shown}
      onPick={exchange.pick}
      onPass={isWatched ? undefined : exchange.pass}
      tools={{ taken: shown.tool, onTake: exchange.takeTool, onGiveUp }}
      looks={{ ...looks, messages, readOnly: isWatched || looks.readOnly }}
      surroundings={{
        ...surroundings,
        renderGameOver:
          typeof renderGameOver === 'function' ? () => renderGameOver({ game }) : undefined,
      }}
    />
  )
}

/** The win is somebody else's. */
function forSpectator(messages: LinesWords | undefined): LinesWords {
  const { ended, goalReached } = withEnglish(messages)
  return { ...messages, ended: (outcome) => (outcome === 'goal' ? goalReached : ended(outcome)) }
}
