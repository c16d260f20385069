import type { ReactNode } from 'react'
import { Form, Link, Navigate, useActionData, useNavigation } from 'react-router'
import { GuestOffer } from '../parts/GuestOffer.js'
import { Tally } from '../parts/Tally.js'
import { usePlayer } from '../player/player.js'

/** What an account holds, and the way out of it. */
export function AccountPage(): ReactNode {
  const { account, profile } = usePlayer()
  const problem = useActionData<string>()
  const isBusy = useNavigation().state !== 'idle'
  if (!account) return <Navigate to="/sign-in" replace />

  return (
    <div className="sheet medium">
      <title>Your account · Rainy Day</title>
      <h1>
        Hello, <em>{account.name}</em>
      </h1>
      <GuestOffer profile={profile} />
      <Form method="post" className="card">
        <h2>In your account</h2>
        <Tally profile={profile} />
        {problem && !isBusy && (
          <p role="alert" className="problem">
            You are still signed in. {problem}
          </p>
        )}
        <p className="choices">
          <button className="pill quiet" disabled={isBusy}>
            Sign out
          </button>
          <Link to="/games/lines/games">See your games</Link>
        </p>
      </Form>
    </div>
  )
}
