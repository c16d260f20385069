import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import type { KeyboardEvent, ReactElement } from 'react'
import { classes } from '../classes.js'
import { keepKey } from '../keepKey.js'
import { withDefaults } from '../defaults.js'
import { isSteered } from '../focus/steered.js'
import type { LinesLooks } from '../looks.js'
import { withEnglish, type LinesWords } from '../messages.js'
import { english, type LinesReplayMessages } from './messages.js'
import type { LinesReplayState } from './replay.js'

const SPEEDS = [0.5, 1, 2, 4, 8, 16]

const ICONS = {
  play: 'M8 5.5v13L18.5 12z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  stepBack: 'M6.5 6v12M18 6.5v11L10 12z',
  stepForward: 'M17.5 6v12M6 6.5v11l8-5.5z',
}

/** The props of `<LinesTransport>`, with any props of a `div`. Its children are more buttons. */
export interface LinesTransportProps
  extends Pick<LinesLooks, 'theme'>, ComponentPropsWithoutRef<'div'> {
  /** What `useLinesReplay` returns. Without `seek`, there is no slider and no step. */
  replay: Pick<LinesReplayState, 'playing' | 'toggle' | 'speed' | 'setSpeed'> &
    Partial<Pick<LinesReplayState, 'turn' | 'turns' | 'seek'>>
  /** Replaces any spoken words. */
  messages?: LinesWords<LinesReplayMessages> | undefined
}

/** A replay's controls alone: the slider, play, the two steps and the speed. */
export const LinesTransport = forwardRef<HTMLDivElement, LinesTransportProps>(
  function LinesTransport({ replay, theme, messages, className, children, ...div }, ref) {
    const { playing, toggle, speed, setSpeed, turn = 0, turns = 0, seek } = replay
    const words = withDefaults(english, messages)
    const { number } = withEnglish(messages)
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b)

    function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
      div.onKeyDown?.(event)
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return
      // The slider has its own arrows, and a button its own Space.
      const pressed = event.target as Element
      // One who has only arrows needs them to get from button to button.
      if (event.key.startsWith('Arrow') && isSteered(pressed)) return
      const target = { ArrowLeft: turn - 1, ArrowRight: turn + 1, Home: 0, End: turns }[event.key]
      if (event.key === ' ' && pressed.matches('.lines-scrubber')) {
        if (!event.repeat) toggle()
      } else if (seek && target !== undefined && pressed.matches('button')) seek(target)
      else return
      event.preventDefault()
      keepKey(event)
    }

    // A button that is `disabled` would drop the focus as the replay reaches its end.
    const button = (name: keyof typeof ICONS, press: () => void, idle?: boolean): ReactElement => (
      <button
        type="button"
        className="lines-button"
        data-action={name}
        aria-label={words[name]}
        title={words[name]}
        aria-disabled={idle || undefined}
        onClick={press}
      >
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={ICONS[name]} />
        </svg>
      </button>
    )

    return (
      <div
        role="group"
        aria-label={words.replay}
        dir="ltr"
        {...div}
        ref={ref}
        className={classes('lines-theme lines-transport', className)}
        data-theme={theme || 'auto'}
        data-state={playing ? 'playing' : 'paused'}
        onKeyDown={onKeyDown}
      >
        {seek && (
          <input
            className="lines-scrubber"
            type="range"
            aria-label={words.turn}
            max={turns}
            value={turn}
            onChange={(event) => seek(Number(event.target.value))}
          />
        )}
        {seek && button('stepBack', () => seek(turn - 1), turn === 0)}
        {button(playing ? 'pause' : 'play', () => toggle(), seek && turns === 0)}
        {seek && button('stepForward', () => seek(turn + 1), turn === turns)}
        <select
          className="lines-speed"
          aria-label={words.speed}
          value={speed}
          onChange={(event) => setSpeed(Number(event.target.value))}
        >
          {speeds.map((option) => (
            <option key={option} value={option}>
              {`${number(option)}×`}
            </option>
          ))}
        </select>
        {children}
      </div>
    )
  },
)
