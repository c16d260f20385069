import { formatCell, PASS, type Game } from '@lines/core'
import { forwardRef, useRef, type ComponentPropsWithoutRef, type KeyboardEvent } from 'react'
import { classes } from '../classes.js'
import { keepKey } from '../keepKey.js'
import { withDefaults } from '../defaults.js'
import { focusFirst } from '../focus/focusFirst.js'
import { steerFocus } from '../focus/steerFocus.js'
import { useFocusable } from '../focus/useFocusable.js'
import { LinesGrid } from '../grid/LinesGrid.js'
import { splitNaming } from '../grid/naming.js'
import { endingOf } from '../gridMessages.js'
import { LinesHud } from '../hud/LinesHud.js'
import { LinesStat } from '../hud/LinesStat.js'
import type { LinesLooks } from '../looks.js'
import { withEnglish, type AllMessages, type LinesWords } from '../messages.js'
import { LinesTransport } from './LinesTransport.js'
import { english, type LinesReplayMessages } from './messages.js'
import type { LinesReplayOptions } from './replay.js'
import { useLinesReplay } from './useLinesReplay.js'

// Above this speed, sounds would run into each other.
const FASTEST_HEARD = 2

/** The props of `<LinesReplay>`, with any props of a `div`. */
export interface LinesReplayProps
  extends
    LinesReplayOptions,
    Pick<LinesLooks, 'theme' | 'motion' | 'symbols' | 'renderBall' | 'coordinates'>,
    Omit<ComponentPropsWithoutRef<'div'>, 'onError'> {
  /** The game to play back, up to its current turn. */
  game: Game
  /** Replaces any visible or spoken words. */
  messages?: LinesWords<LinesReplayMessages> | undefined
  /** As the board's: the place to play a sound. It is not called above double speed. */
  onPlayback?: LinesLooks['onPlayback'] | undefined
}

/** A whole player for a game: its figures, its grid, and controls to play, step and scrub. */
export const LinesReplay = forwardRef<HTMLDivElement, LinesReplayProps>(function LinesReplay(
  {
    game: whole,
    autoPlay,
    speed,
    onError,
    theme,
    motion,
    symbols,
    renderBall,
    coordinates,
    messages,
    onPlayback,
    autoFocus,
    className,
    children,
    ...rest
  },
  ref,
) {
  const [naming, div] = splitNaming(rest)
  const root = useFocusable(ref, autoFocus, focusFirst)
  const screen = useRef<HTMLDivElement>(null)
  const replay = useLinesReplay(whole, { autoPlay, speed, onError }, screen)
  const { game, turn } = replay
  const words = withEnglish(messages)
  const looks = { theme, symbols, renderBall, messages }

  function toggleOnSpace(event: KeyboardEvent): void {
    if (event.key !== ' ') return
    event.preventDefault()
    keepKey(event)
    if (!event.repeat) replay.toggle()
  }

  return (
    <div
      {...div}
      ref={root}
      className={classes('lines-replay', className)}
      data-state={replay.playing ? 'playing' : 'paused'}
      data-turn={turn}
      data-outcome={game.position.outcome}
    >
      <div className="lines-theme lines-fit" data-theme={theme || 'auto'} data-motion={motion}>
        <div
          className="lines-frame lines-card"
          onKeyDown={(event) => steerFocus(event, event.currentTarget)}
        >
          <LinesHud {...looks} position={game.position}>
            <LinesStat name="turn" label={withDefaults(english, messages).turn}>
              {words.number(turn)}
            </LinesStat>
          </LinesHud>
          <div ref={screen} className="lines-screen" onKeyDown={toggleOnSpace}>
            <LinesGrid
              {...looks}
              {...naming}
              game={game}
              readOnly
              coordinates={coordinates}
              motion={motion}
              speed={replay.speed}
              onPlayback={replay.speed > FASTEST_HEARD ? undefined : onPlayback}
            />
            <p className="lines-caption">{captionOf(game, words)}</p>
          </div>
          <LinesTransport replay={replay} theme={theme} messages={messages} />
        </div>
      </div>
      {children}
    </div>
  )
})

/** Says what the balls cannot show: why the game ended, or that a turn was a pass or a tool's. */
function captionOf({ position, moves }: Game, words: AllMessages): string | undefined {
  if (position.outcome) return endingOf(position, words)
  const move = moves[position.turn - 1]
  if (move?.tool) return words.ballAt(words[move.tool], formatCell(position.rules, move.to))
  return move?.from === PASS.from ? words.passed : undefined
}
