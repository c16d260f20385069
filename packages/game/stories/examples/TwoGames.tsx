import { LinesGame, type LinesGameProps } from '@lines/game'
import '@lines/game/styles.css'
import { createProfile } from '@lines/react/profile'
import { useState } from 'react'

function Seat({ name, theme }: { name: string } & Pick<LinesGameProps, 'theme'>) {
  // With `{ key: name }`, each player's games would outlive a reload.
  const [profile] = useState(createProfile)
  return (
    <LinesGame profile={profile} aria-label={name} theme={theme} style={{ flex: '1 1 20rem' }} />
  )
}

export function TwoGames({ theme }: Pick<LinesGameProps, 'theme'>) {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: '1rem' }}>
      <Seat name="Ann" theme={theme} />
      <Seat name="Bo" theme={theme} />
    </div>
  )
}
