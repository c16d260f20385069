import type { PublicPosition } from '@lines/core'
import { forwardRef, useContext, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { classes } from '../classes.js'
import { isShortOfTime, isShortOfTurns, turnsLeftIn } from '../grid/limits.js'
import { withEnglish } from '../messages.js'
import { BoardLooks, type HudLooks } from './boardLooks.js'
import { Goal } from './Goal.js'
import { LinesNext } from './LinesNext.js'
import { LinesStat } from './LinesStat.js'

/** Which of the HUD's figures to show. Each is shown unless it is `false`, if the rules call for it. */
export type LinesFigures = {
  [Name in 'score' | 'goal' | 'level' | 'next' | 'movesLeft' | 'turnsLeft' | 'time' | 'best']?:
    boolean | undefined
}

/** The props of `<LinesHud>`, with any props of a `dl`. Its children are more `<LinesStat>`s. */
export interface LinesHudProps extends HudLooks, ComponentPropsWithoutRef<'dl'> {
  /** The position whose figures are shown. */
  position: PublicPosition
  /** Figures to leave out, such as `{ next: false }`. */
  figures?: LinesFigures | undefined
  /** The best score. Without it, there is no such figure. */
  best?: number | undefined
  /** The time left, as a store has it. Without it, there is no such figure. */
  secondsLeft?: number | null | undefined
}

/** The figures above a grid: those that the rules have, the best, and then the host's own. */
export const LinesHud = forwardRef<HTMLDListElement, LinesHudProps>(function LinesHud(
  {
    position,
    figures,
    best,
    secondsLeft,
    theme,
    messages,
    symbols,
    renderBall,
    className,
    children,
    ...dl
  },
  ref,
) {
  const shows = (name: keyof LinesFigures): boolean => figures?.[name] !== false
  const board = useContext(BoardLooks)
  const words = withEnglish(messages ?? board.messages)
  const { rules, score, level, movesLeft, next, over } = position
  const ballLooks = {
    symbols: symbols ?? board.symbols,
    renderBall: renderBall ?? board.renderBall,
  }
  const goal = shows('goal') && rules.goal
  const turnsLeft = shows('turnsLeft') ? turnsLeftIn(position) : null
  const hasLevels = movesLeft !== null
  const hasTime = typeof secondsLeft === 'number' && shows('time')
  const hurries = hasTime && isShortOfTime(position, secondsLeft)
  const challenges = [goal, turnsLeft !== null, hasTime].filter(Boolean).length

  // Each value is a new element, so a CSS animation on it plays whenever the figure changes.
  const figure = (
    name: 'score' | 'level' | 'movesLeft' | 'turnsLeft' | 'best',
    value: number,
    about?: string,
    urgent?: boolean,
  ): ReactElement | false =>
    shows(name) && (
      <LinesStat
        name={name}
        label={words[name]}
        title={about}
        data-urgent={urgent ? '' : undefined}
      >
        <span key={value}>{words.number(value)}</span>
      </LinesStat>
    )
  return (
    <>
      <dl
        part="hud"
        {...dl}
        ref={ref}
        className={classes(
          hasLevels || challenges > 1
            ? 'lines-theme lines-hud lines-crowded'
            : 'lines-theme lines-hud',
          className,
        )}
        data-theme={theme || board.theme || 'auto'}
        data-rows={challenges > (hasLevels ? 0 : 2) ? 2 : undefined}
        data-over={over ? '' : undefined}
      >
        {figure('score', score)}
        {goal && <Goal goal={goal} position={position} messages={words} {...ballLooks} />}
        {hasLevels && figure('level', level)}
        {shows('next') && rules.preview !== 'none' && rules.spawn > 0 && (
          <LinesStat
            name="next"
            label={words.next}
            title={
              rules.preview === 'cells'
                ? `${words.aboutNext}\n${words.aboutComing}`
                : words.aboutNext
            }
          >
            <LinesNext next={next} messages={words} {...ballLooks} />
          </LinesStat>
        )}
        {hasLevels && figure('movesLeft', movesLeft, words.aboutMovesLeft)}
        {turnsLeft !== null && figure('turnsLeft', turnsLeft, undefined, isShortOfTurns(position))}
        {hasTime && (
          <LinesStat name="time" label={words.time} data-urgent={hurries ? '' : undefined}>
            <span key={secondsLeft}>{formatTime(secondsLeft)}</span>
          </LinesStat>
        )}
        {typeof best === 'number' && figure('best', best)}
        {children}
      </dl>
      {/* Its text changes only once, so the seconds are not read out one by one. */}
      {hasTime && (
        <div className="lines-spoken" aria-live="polite">
          {hurries && words.hurry}
        </div>
      )}
    </>
  )
})

/** As `2:05`, or from an hour up as `1:02:05`. */
function formatTime(seconds: number): string {
  const whole = Math.max(Math.ceil(seconds), 0)
  const minutes = Math.floor(whole / 60)
  const pad = (count: number): string => String(count % 60).padStart(2, '0')
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(whole)}`
}
