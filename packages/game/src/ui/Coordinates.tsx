import { formatCell, type Rules } from '@lines/core'
import type { ReactElement, ReactNode } from 'react'

/** Puts the columns' letters and the rows' numbers round a grid, where no ball covers them. */
export function Coordinates(props: { rules: Rules; children: ReactNode }): ReactElement {
  const { rules, children } = props
  const names = (length: number, nameOf: (i: number) => string): ReactElement[] =>
    Array.from({ length }, (_, i) => <span key={i}>{nameOf(i)}</span>)
  return (
    <div className="lg-coordinates">
      <div aria-hidden>{names(rules.width, (column) => formatCell(rules, column)[0]!)}</div>
      <div aria-hidden>{names(rules.height, (row) => String(row + 1))}</div>
      <div>{children}</div>
    </div>
  )
}
