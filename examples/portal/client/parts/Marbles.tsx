import type { ReactNode } from 'react'

/** A picture of a board. Each letter of `rows`, as in `r.g/.b.`, is a colour, and a capital rolls in. */
export function Marbles({ rows }: { rows: string }): ReactNode {
  const gridTemplateColumns = `repeat(${rows.indexOf('/')}, 1fr)`
  return (
    <span className="marbles" style={{ gridTemplateColumns }} aria-hidden>
      {[...rows.replaceAll('/', '')].map((letter, index) => (
        <i key={index} data-marble={letter === '.' ? undefined : letter} />
      ))}
    </span>
  )
}
