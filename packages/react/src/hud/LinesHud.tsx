import type { Position } from '@lines/core'
import { forwardRef, useContext, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { classes } from '../classes.js'
import { withEnglish } from '../messages.js'
import { BoardLooks, type HudLooks } from './boardLooks.js'
import { LinesNext } from './LinesNext.js'
import { LinesStat } from './LinesStat.js'

/** The props of `<LinesHud>`, with any props of a `dl`. Its children are more `<LinesStat>`s. */
export interface LinesHudProps extends HudLooks, ComponentPropsWithoutRef<'dl'> {
  /** The position whose figures are shown. */
  position: Position
  /** The best score. Without it, there is no such figure. */
  best?: number
}

/** The figures above a grid: score, level, preview, moves left, best, and then the host's own. */
export const LinesHud = forwardRef<HTMLDListElement, LinesHudProps>(function LinesHud(
  { position, best, theme, messages, symbols, renderBall, className, children, ...dl },
  ref,
) {
  const board = useContext(BoardLooks)
  const words = withEnglish(messages ?? board.messages)
  const { rules, score, level, movesLeft, next, over } = position

  // Each value is a new element, so a CSS animation on it plays whenever the figure changes.
  const figure = (
    name: 'score' | 'level' | 'movesLeft' | 'best',
    value: number,
    about?: string,
  ): ReactElement => (
    <LinesStat name={name} label={words[name]} title={about}>
      <span key={value}>{words.number(value)}</span>
    </LinesStat>
  )
  return (
    <dl
      {...dl}
      ref={ref}
      className={classes(
        movesLeft === null ? 'lines-theme lines-hud' : 'lines-theme lines-hud lines-crowded',
        className,
      )}
      data-theme={theme || board.theme || 'auto'}
      data-over={over ? '' : undefined}
    >
      {figure('score', score)}
      {movesLeft !== null && figure('level', level)}
      {rules.preview !== 'none' && (
        <LinesStat
          name="next"
          label={words.next}
          title={
            rules.preview === 'cells' ? `${words.aboutNext}\n${words.aboutComing}` : words.aboutNext
          }
        >
          <LinesNext
            next={next}
            messages={words}
            symbols={symbols ?? board.symbols}
            renderBall={renderBall ?? board.renderBall}
          />
        </LinesStat>
      )}
      {movesLeft !== null && figure('movesLeft', movesLeft, words.aboutMovesLeft)}
      {typeof best === 'number' && figure('best', best)}
      {children}
    </dl>
  )
})
