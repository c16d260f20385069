import type { ReactNode } from 'react'
import { useRouteError } from 'react-router'
import { Marbles } from '../parts/Marbles.js'

/** Stands in for a page that has failed, or that does not exist. */
export function ErrorPage(): ReactNode {
  const error = useRouteError()
  const title = error ? 'Rain stopped play' : 'No such page'
  return (
    <div className="sheet narrow">
      <title>{`${title} · Rainy Day`}</title>
      <div className="card">
        <Marbles rows="b...b../.bb.bb." />
        <h1>{title}</h1>
        <p>{error instanceof Error ? error.message : 'There is nothing at this address.'}</p>
        <p className="choices">
          {/* A plain link loads the site afresh. */}
          <a href="/" className="pill">
            Go to the front page
          </a>
        </p>
      </div>
    </div>
  )
}
