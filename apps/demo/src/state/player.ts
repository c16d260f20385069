// The player's games and results, tied to this browser's storage and to the demo's notices.
import type { Game } from '@lines/core'
import { createLinesScores } from '@lines/react/scoreboard'
import { askForLastingStorage, browserStorage } from '../platform/storage.js'
import { createGames } from './games.js'
import { notifyOnce } from './notices.js'
import { useSettings } from './settings.js'

/** Loads the achievements, which are no part of the first screen. If that fails, a later check makes up for it. */
function checkAchievements(game?: Game): void {
  import('./achievements.js').then(
    ({ check }) => check(scoreboard, game),
    () => undefined,
  )
}

/** The finished games. */
export const scoreboard = createLinesScores({
  storageKey: 'lines',
  onError: ({ code }) => notifyOnce(code === 'scores-unavailable' ? 'scores-closed' : code),
})

/** The games in progress. */
export const games = createGames({
  storage: browserStorage,
  scoreboard,
  playerName: () => useSettings.getState().name,
  onFailure: notifyOnce,
  onTurn: checkAchievements,
  onResult: askForLastingStorage,
})

/** Stores the results that an earlier visit left waiting, and keeps up with other tabs from now on. */
export function followPlayer(): void {
  scoreboard.connect()
  addEventListener('storage', () => games.followAttempts())
  for (const gesture of ['pointerup', 'keydown'])
    addEventListener(gesture, () => checkAchievements())
}
