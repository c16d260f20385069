import { useLinesState } from '@lines/react'
import type { LinesProfile } from '@lines/react/profile'
import type { ReactNode } from 'react'

const WORDS = {
  guest: 'Guest',
  saved: 'Saved',
  saving: 'Saving',
  offline: 'Offline',
  refused: 'Not saved',
}

/** How a profile stands with the server. It is no live region, or it would speak at every move. */
export function SyncStatus({ profile }: { profile: LinesProfile }): ReactNode {
  const status = useLinesState(profile, (state) => state.status) ?? 'guest'
  const cause = useLinesState(profile, (state) => state.cause)
  return (
    <>
      <p className="sync" data-status={status}>
        {WORDS[status]}
      </p>
      {status === 'refused' && (
        <p role="alert" className="problem">
          {cause}
        </p>
      )}
    </>
  )
}
