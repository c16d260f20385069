import { encodeGame, startsFrom } from '@lines/core'
import { create } from 'zustand'
import { attemptOf, writeAttempt } from './attempts.js'
import { gameOf } from './games.js'
import { modeAt } from '../model/routes.js'
import type { Entry } from '../addons/scoreboard/entry.js'
import { scoreboard } from './addons.js'
import { settingsIn, settingsToAdopt } from '../model/settings.js'
import { changeSettings, useSettings } from './settings.js'
import { fieldsOf, parseBackup, replayItem, verifyGame, type Skip } from '../model/backup.js'

/** What became of the games in a backup. */
export interface Report {
  added: number
  known: number
  /** Each is numbered from 1, finished games first. */
  skipped: (Skip & { number: number })[]
}

/** How the latest import is going, or how it went. */
export const useImport = create<{
  progress?: number
  report?: Report
  refusal?: 'notBackup' | 'newerBackup' | 'badFile'
}>(() => ({}))

// Games between two writes, at which the page also gets to draw.
const BATCH = 100

/** Merges a backup's text into what is stored. It removes nothing, so it is safe to repeat. */
export async function importBackup(text: string | undefined): Promise<void> {
  const backup = text === undefined ? 'badFile' : parseBackup(text)
  if (typeof backup === 'string') return useImport.setState({ refusal: backup }, true)

  const { games, playing, settings } = backup
  const report: Report = { added: 0, known: 0, skipped: [] }
  for (let first = 0; first < games.length; first += BATCH) {
    useImport.setState({ progress: first / games.length }, true)
    const entries: Entry[] = []
    games.slice(first, first + BATCH).forEach((item, i) => {
      const verdict = verifyGame(item)
      if ('reason' in verdict) report.skipped.push({ ...verdict, number: first + i + 1 })
      else entries.push(verdict)
    })
    const added = await scoreboard.enter(entries)
    report.added += added
    report.known += entries.length - added
  }
  playing.forEach((item, i) => {
    const outcome = resume(item)
    if (typeof outcome === 'string') report[outcome]++
    else report.skipped.push({ ...outcome, number: games.length + i + 1 })
  })
  changeSettings(settingsToAdopt(useSettings.getState(), settingsIn(settings)))
  useImport.setState({ report }, true)
}

/** Puts a game in progress back in its mode, unless that would cost the one that is there. */
function resume(item: unknown): 'added' | 'known' | Skip {
  const game = replayItem(item)
  if ('reason' in game) return game
  const { mode: path, attempt, hinted } = fieldsOf(item)
  const mode = modeAt(typeof path === 'string' ? path : '')
  if (!mode || !startsFrom(game, mode.from?.start ?? { rules: mode.rules }))
    return { reason: 'details' }

  const { connect, store } = gameOf(mode)
  connect()()
  const { game: here, best, load } = store.getState()
  if (encodeGame(here) === encodeGame(game)) return 'known'
  // A second try at the Daily must not turn back into the first.
  const triedHere =
    mode.ranks === 'first-try' && (here.moves.length || attemptOf(mode.path, here).attempt)
  if (triedHere || (here.moves.length && !here.position.over)) return { reason: 'busy' }
  load(game)
  writeAttempt(mode.path, {
    seed: game.start.seed,
    attempt: Number(attempt) || 0,
    hinted: hinted === true,
    bestBefore: best,
  })
  return 'added'
}
