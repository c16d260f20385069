import { encodeGame } from '@lines/core'
import { dayOf } from '../model/days.js'
import { openedPaths, readAttempt } from './attempts.js'
import { seatOf } from './games.js'
import { parseRoute } from '../model/routes.js'
import { everyEntry } from '../addons/scoreboard/scoreboard.js'
import { useSettings } from './settings.js'
import { download } from '../platform/files.js'
import { notify } from './notices.js'
import { formatBackup } from '../model/backup.js'

/** Offers everything that the player has stored as one file. */
export async function exportBackup(): Promise<void> {
  const playing = openedPaths().flatMap(gameInProgress)
  const { entries, complete } = await everyEntry()
  const text = formatBackup({ settings: { ...useSettings.getState() }, games: entries, playing })
  download(`lines-${dayOf(new Date())}.json`, text, 'application/json')
  if (!complete) notify({ text: (words) => words.partialExport })
}

function gameInProgress(path: string): object[] {
  const route = parseRoute(path)
  if (route.view !== 'play') return []
  const { connect, store } = seatOf(route.mode)
  connect()()
  const { game } = store.getState()
  const { attempt, hinted } = readAttempt(path, game)
  return game.position.turn && !game.position.over
    ? [{ mode: path, record: encodeGame(game), attempt, hinted }]
    : []
}
