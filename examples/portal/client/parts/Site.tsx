import { useEffect, type ReactNode } from 'react'
import { Link, NavLink, Outlet, ScrollRestoration } from 'react-router'
import { usePlayer } from '../player/player.js'
import { Marbles } from './Marbles.js'
import { SyncStatus } from './SyncStatus.js'

/** The header, and the page under it. */
export function Site(): ReactNode {
  const { account, profile } = usePlayer()
  // Syncing goes on when no game is on the page.
  useEffect(() => profile.connect(), [profile])

  return (
    <>
      <header className="masthead">
        <Link to="/" className="brand" aria-label="Rainy Day">
          <Marbles rows="ry/bg" />
          <span className="wordmark">Rainy Day</span>
        </Link>
        <SyncStatus profile={profile} />
        <nav aria-label="Site">
          <NavLink to="/games/lines">Lines</NavLink>
          <NavLink to={account ? '/account' : '/sign-in'} className="who">
            {account?.name ?? 'Sign in'}
          </NavLink>
        </nav>
      </header>
      {/* The key drops all that a page holds of the last player. */}
      <main key={account?.id}>
        <Outlet />
      </main>
      <ScrollRestoration />
    </>
  )
}
