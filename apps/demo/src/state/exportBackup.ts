import { encodeGame } from '@lines/core'
import { dayOf } from '../model/days.js'
import { attemptOf, loadAttempt } from './attempts.js'
import { gameOf, pathsWithGames } from './games.js'
import { modeAt } from '../model/routes.js'
import { scoreboard } from './addons.js'
import { useSettings } from './settings.js'
import { download } from '../platform/files.js'
import { notify } from './notices.js'
import { formatBackup } from '../model/backup.js'

/** Offers everything that the player has stored as one file. */
export async function exportBackup(): Promise<void> {
  const playing = pathsWithGames().flatMap(gameInProgress)
  const { entries, complete } = await scoreboard.everyEntry()
  const text = formatBackup({ settings: { ...useSettings.getState() }, games: entries, playing })
  download(`lines-${dayOf(new Date())}.json`, text, 'application/json')
  if (!complete) notify({ text: (words) => words.partialExport })
}

function gameInProgress(path: string): object[] {
  const mode = modeAt(path)
  if (!mode?.saved) return []
  const { store } = gameOf(mode)
  // With a save to restore, connecting only reads.
  store.connect()()
  loadAttempt(path)
  const { game } = store.getState()
  const { attempt, hinted } = attemptOf(path, game)
  return game.position.turn && !game.position.over
    ? [{ mode: path, record: encodeGame(game), attempt, hinted }]
    : []
}
