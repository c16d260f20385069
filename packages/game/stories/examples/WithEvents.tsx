import { LinesGame, type LinesGameEvent, type LinesGameProps } from '@lines/game'
import '@lines/game/styles.css'
import { createProfile } from '@lines/react/profile'
import { useState } from 'react'

function describe(event: LinesGameEvent): string {
  switch (event.type) {
    case 'title':
      return `Opened ${event.title}`
    case 'start':
      return `Began ${event.mode}`
    case 'end':
      return `Scored ${event.game.position.score} in ${event.mode}`
    case 'solved':
      return `Solved ${event.puzzle}`
    case 'achievement':
      return `Earned ${event.id}`
  }
}

export function WithEvents({ theme }: Pick<LinesGameProps, 'theme'>) {
  const [profile] = useState(createProfile)
  const [log, setLog] = useState<string[]>([])
  return (
    <>
      <p role="log">{log.slice(-4).join(' · ')}</p>
      <LinesGame
        profile={profile}
        modes={[{ name: 'taster', title: 'Taster', rules: 'turnLimit=3' }]}
        onEvent={(event) => setLog((log) => [...log, describe(event)])}
        theme={theme}
      />
    </>
  )
}
