import { encodeGame } from '@lines/core'
import { dayOf } from '../modes/daily.js'
import { openedPaths, readAttempt } from '../play/attempt.js'
import { seatOf } from '../play/seat.js'
import { parseRoute } from '../route.js'
import { everyEntry } from '../scoreboard/scores.js'
import { useSettings } from '../settings/settings.js'
import { download } from '../shell/files.js'
import { notify } from '../shell/notices.js'
import { formatBackup } from './format.js'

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
