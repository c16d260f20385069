// The player's games and results, tied to this browser's storage and to the demo's notices.
import type { Game } from '@lines/core'
import { useEffect, useMemo } from 'react'
import { useStore } from 'zustand'
import { createScoreDatabase } from '../addons/scoreboard/database.js'
import { createScoreboard, type Results } from '../addons/scoreboard/scoreboard.js'
import { askForLastingStorage, browserStorage, failureOf } from '../platform/storage.js'
import { createGames } from './games.js'
import { notifyOnce } from './notices.js'
import { createOutbox, RESULT_PREFIX } from './outbox.js'
import { useSettings } from './settings.js'

const otherTabs = new BroadcastChannel('lines:scores')

/** Loads the achievements, which are no part of the first screen. If that fails, a later check makes up for it. */
function checkAchievements(game?: Game): void {
  import('./achievements.js').then(
    ({ check }) => check(scoreboard, game),
    () => undefined,
  )
}

/** The finished games. */
export const scoreboard = createScoreboard({
  storage: createScoreDatabase('lines'),
  outbox: createOutbox(browserStorage, notifyOnce),
  onStored: () => otherTabs.postMessage('changed'),
  onError(error) {
    if (failureOf(error) === 'storage-full') notifyOnce('storage-full')
    else notifyOnce((error as Error).name === 'VersionError' ? 'scores-newer' : 'scores-closed')
  },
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
  const sync = (): void => void scoreboard.sync()
  otherTabs.onmessage = sync
  addEventListener('storage', ({ key }) => {
    games.followAttempts()
    if (key?.startsWith(RESULT_PREFIX)) sync()
  })
  // A page that was in the background may have missed messages, or lost its database.
  document.addEventListener('visibilitychange', () => document.hidden || sync())
  for (const gesture of ['pointerup', 'keydown'])
    addEventListener(gesture, () => checkAchievements())
  sync()
}

/** Every finished game of some rules, once they have been read. */
export function useAllResults(rules: string): Results | undefined {
  const live = useMemo(() => scoreboard.watch({ all: rules }), [rules])
  useEffect(() => live.connect(), [live])
  return useStore(live).results
}
