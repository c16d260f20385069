// The add-ons, tied to the demo's settings and notices.
import { useEffect } from 'react'
import { useStore } from 'zustand'
import { createCoachClient } from '../addons/coach/client.js'
import { createScoreboard } from '../addons/scoreboard/scoreboard.js'
import type { Standings } from '../addons/scoreboard/standings.js'
import { createSounds } from '../addons/sound/sounds.js'
import { failureOf } from '../platform/storage.js'
import { notify, notifyOnce } from './notices.js'
import { useSettings } from './settings.js'

/** The sounds, which follow the player's setting. */
export const sounds = createSounds({ isOn: () => useSettings.getState().sound })

/** The coach. */
export const coach = createCoachClient({
  onError: () => notify({ text: (words) => words.coachFailed }),
})

/** The finished games. */
export const scoreboard = createScoreboard({ onError: (error) => notifyOnce(failureOf(error)) })

/** The standings for some rules, once they have been read. */
export function useStandings(rules: string): Standings | undefined {
  useEffect(() => void scoreboard.refresh(rules), [rules])
  return useStore(scoreboard.standings, (standings) => standings[rules])
}
