import type { LinesProfile } from '@lines/react/profile'
import { useActionState, useEffect, useState, type ReactNode } from 'react'
import { Link, useNavigate } from 'react-router'
import { adopt, hasPlayed } from '../player/guest.js'
import { openGuest } from '../player/player.js'
import { Tally } from './Tally.js'

/** Asks whether what was played here as a guest belongs in a profile. Only the player can know. */
export function GuestOffer({ profile }: { profile: LinesProfile }): ReactNode {
  const navigate = useNavigate()
  const [guest] = useState(openGuest)
  const [isOffered, setOffered] = useState(false)
  useEffect(() => {
    void hasPlayed(guest).then(setOffered)
    // It must hear if another tab takes the games first.
    return guest.connect()
  }, [guest])

  const [problem, add, isAdding] = useActionState(
    () =>
      adopt(profile, guest).then(
        () => void navigate('/games/lines'),
        (error: Error) => error.message,
      ),
    undefined,
  )

  if (!isOffered) return null
  return (
    <form className="card offer" action={add}>
      <h2>Was this you?</h2>
      <p>A guest has played in this browser. If it was someone else, leave their games here.</p>
      <Tally profile={guest} />
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
      <p className="choices">
        <button className="pill" disabled={isAdding}>
          Add them to my account
        </button>
        <Link to="/games/lines">They are not mine</Link>
      </p>
    </form>
  )
}
