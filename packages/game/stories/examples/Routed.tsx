import { LinesGame, type LinesGameProps } from '@lines/game'
import '@lines/game/styles.css'
import { createProfile } from '@lines/react/profile'
import { useState } from 'react'

const hrefFor = (path: string) => `/games/lines/${path}`

export function Routed({ theme }: Pick<LinesGameProps, 'theme'>) {
  const [profile] = useState(createProfile)
  // On a site, these two come from the router.
  const [path, setPath] = useState('modes')
  return (
    <>
      <div style={{ display: 'flex', gap: '1rem', alignItems: 'center', justifyContent: 'center' }}>
        <output aria-label="Address">{hrefFor(path)}</output>
        <button onClick={() => setPath('puzzle')}>Today’s puzzle</button>
      </div>
      <LinesGame
        profile={profile}
        path={path}
        onNavigate={setPath}
        hrefFor={hrefFor}
        theme={theme}
      />
    </>
  )
}
