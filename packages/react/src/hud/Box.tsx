import type { Rules } from '@lines/core'
import type { ReactElement, ReactNode } from 'react'
import type { LinesLooks } from '../looks.js'

interface BoxProps extends Pick<LinesLooks, 'theme' | 'motion'> {
  /** Whether the board must fit the box's height as well as its width. */
  contains: boolean
  rules: Rules
  children: ReactNode
}

/** The box around a board's frame. It tells fit.css the grid's shape, and that does all the fitting. */
export function Box({ contains, rules, theme, motion, children }: BoxProps): ReactElement {
  // Not in a `style`, which a strict content security policy refuses in a server's HTML.
  const size = { 'data-across': asSum(rules.width), 'data-down': asSum(rules.height) }
  return (
    <>
      <div
        className="lines-theme lines-fit"
        data-theme={theme || 'auto'}
        data-motion={motion || undefined}
        {...(contains && { ...size, 'data-layout': layoutOf(rules) })}
      >
        {children}
      </div>
      {contains && <div className="lines-room" {...size} />}
    </>
  )
}

/** 26 as `16 8 2`, so that five selectors can read any length of a side. */
function asSum(count: number): string {
  return [16, 8, 4, 2, 1].filter((term) => count & term).join(' ')
}

/** A container query cannot read a variable, so each of these has a query of its own. */
function layoutOf({ width, height }: Rules): 'tall' | 'square' | 'wide' | 'strip' {
  const ratio = width / height
  return ratio < 0.7 ? 'tall' : ratio < 1.4 ? 'square' : ratio < 3 ? 'wide' : 'strip'
}
