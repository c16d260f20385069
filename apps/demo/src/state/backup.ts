import { encodeGame } from '@lines/core'
import { entryId, mergeEntry, type LinesEntry } from '@lines/react/scoreboard'
import { formatBackup, readBests, readFinished, readPlaying } from '../model/backup.js'
import type { Backup, Skip } from '../model/backup.js'
import { isUnderWay, leadsTo, storedEnding } from '../model/results.js'
import { failureOf } from '../platform/storage.js'
import type { Games } from './games.js'

/** What became of the games in a backup. */
export interface Report {
  added: number
  known: number
  /** Each is numbered from 1, finished games first. */
  skipped: (Skip & { number: number })[]
}

type Verdict = 'added' | 'known' | Skip

// A batch is written, and the page gets to draw, after this many games or milliseconds.
const BATCH_GAMES = 100
const BATCH_TIME = 25

/** All that the player has, as a backup's text, and whether stored scores could be read. It writes nothing. */
export async function writeBackup(
  games: Games,
  rest: { settings: object; progress?: object },
): Promise<{ text: string; complete: boolean }> {
  const { entries, error } = await games.context.scoreboard.read({})
  const playing = games.underWay().map(({ mode, game, secondsUsed }) => {
    const { attempt, hinted, late } = games.of(mode).attempt.read(game.start.seed)
    const clock = mode.rules.seconds ? { secondsUsed } : {}
    return { mode: mode.path, record: encodeGame(game), attempt, hinted, late, ...clock }
  })
  const bests = games
    .modes()
    .filter(({ ranks }) => ranks === 'always')
    .map((mode) => ({ mode: mode.path, score: games.bestOf(mode) }))
    .filter(({ score }) => score > 0)
  return { text: formatBackup({ ...rest, playing, bests, games: entries }), complete: !error }
}

/** Merges a backup's games into what is stored. It removes nothing, so it is safe to repeat. */
export async function mergeBackup(
  games: Games,
  backup: Backup,
  onProgress: (share: number) => void,
): Promise<Report> {
  const { scoreboard } = games.context
  const { entries } = await scoreboard.read({})
  const stored = new Map(entries.map((entry) => [entry.id, entry]))
  const verdicts: Verdict[] = []

  while (verdicts.length < backup.games.length) {
    onProgress(verdicts.length / backup.games.length)
    await new Promise((resolve) => setTimeout(resolve))
    const batch = checkBatch(
      backup.games.slice(verdicts.length, verdicts.length + BATCH_GAMES),
      stored,
    )
    const failure = await scoreboard.addAll([...batch.news.values()]).then(
      () => batch.news.forEach((entry) => stored.set(entry.id, entry)),
      (error: unknown): Skip => ({
        reason: failureOf(error) === 'storage-full' ? 'storageFull' : 'storageFailed',
      }),
    )
    verdicts.push(...batch.verdicts.map((each) => (each === 'added' && failure) || each))
  }

  const finished = [...stored.values()]
  for (const { mode } of games.underWay()) games.of(mode).showStoredEnding(finished)
  for (const item of backup.playing) {
    await new Promise((resolve) => setTimeout(resolve))
    verdicts.push(resume(games, item, finished))
  }
  for (const { mode, score } of readBests(backup)) {
    const { attempt, latest } = games.of(mode)
    if (score <= games.bestOf(mode)) continue
    const known = attempt.read(latest().start.seed)
    attempt.write({ ...known, best: score, bestBefore: score })
  }
  await scoreboard.sync()
  return reportOf(verdicts)
}

/** Replays finished games until the batch's time is up, and picks out those that are news. */
function checkBatch(
  items: unknown[],
  stored: ReadonlyMap<string, LinesEntry>,
): { verdicts: Verdict[]; news: Map<string, LinesEntry> } {
  const news = new Map<string, LinesEntry>()
  function check(item: unknown): Verdict {
    const entry = readFinished(item)
    if ('reason' in entry) return entry
    const earlier = news.get(entry.id) ?? stored.get(entry.id)
    if (earlier?.day && earlier.record !== entry.record) return { reason: 'dayTaken' }
    const restores = earlier?.deleted && !entry.deleted
    // It must outrank the deletion, even if the clock has been set back.
    const editedAt = Math.max(Date.now(), (earlier?.editedAt ?? 0) + 1)
    const merged = mergeEntry(earlier, restores ? { ...entry, deleted: false, editedAt } : entry)
    if (merged === earlier) return 'known'
    news.set(entry.id, merged)
    return 'added'
  }

  const verdicts: Verdict[] = []
  const end = performance.now() + BATCH_TIME
  do verdicts.push(check(items[verdicts.length]))
  while (verdicts.length < items.length && performance.now() < end)
  return { verdicts, news }
}

/** Puts a game in progress back in its mode, unless that would cost the one that is there. */
function resume(games: Games, item: unknown, finished: LinesEntry[]): Verdict {
  const read = readPlaying(item)
  if ('reason' in read) return read
  const { mode, game, attempt: number, hinted, late, secondsUsed } = read
  const id = entryId(game, number)
  const hasDayResult = mode.day && finished.some((entry) => entry.id === id)
  if (hasDayResult || storedEnding(game, number, finished)) return 'known'

  const { store, attempt, latest, enterResult } = games.of(mode)
  const here = latest()
  const known = attempt.read(here.start.seed)
  const isSameTry = entryId(here, known.attempt) === id
  // Practice from a backup does not take a finished day off the board.
  if ((isSameTry && leadsTo(game, here)) || (mode.day && here.position.over)) return 'known'
  if (isUnderWay(here) && !(isSameTry && leadsTo(here, game))) return { reason: 'busy' }

  if (here.position.over) enterResult()
  const bestBefore = mode.ranks === 'always' ? games.bestOf(mode) : 0
  store.getState().load(game, { secondsUsed })
  attempt.write({
    seed: game.start.seed,
    attempt: number,
    hinted: hinted || (isSameTry && known.hinted),
    late,
    bestBefore,
    best: mode.ranks === 'always' ? Math.max(bestBefore, game.position.score) : 0,
  })
  return games.isSaved(mode) ? 'added' : { reason: 'notSaved' }
}

function reportOf(verdicts: Verdict[]): Report {
  const report: Report = { added: 0, known: 0, skipped: [] }
  verdicts.forEach((verdict, i) => {
    if (typeof verdict === 'string') report[verdict]++
    else report.skipped.push({ ...verdict, number: i + 1 })
  })
  return report
}
