// Awards achievements. Only what happens in this tab sets off a check, so one tab alone tells of each.
import { formatRules, type Game } from '@lines/core'
import type { LinesEntry, LinesScores } from '@lines/react/scoreboard'
import {
  earnedAt,
  earnedByDailies,
  earnedByPuzzles,
  earnedByResult,
} from '../model/achievements.js'
import type { AchievementId, Earned } from '../model/achievements.js'
import { batchesOf } from '../model/batches.js'
import { featsOf, latestFeatsOf } from '../model/feats.js'
import { rankedModes } from '../model/modes.js'
import { browserStorage, readStored, writeStored } from '../platform/storage.js'
import { achievementWordLoaders } from '../words/achievements/loaders.js'
import { useNews } from './news.js'
import { hasUnsavedWork } from './notices.js'
import { addProgress, useProgress } from './progress.js'
import { changeSettings, useSettings } from './settings.js'
import { laterWords } from './words.js'

// Which results have been replayed. A release that adds a feat takes a new key, and so replays them all.
const CHECKED_KEY = 'lines:checked'
const SLICE_MS = 8

/** The words of the achievements, and of the chart of scores. */
export const achievementWords = laterWords(achievementWordLoaders)

/** Stores what has been earned, and returns those that are new. An earlier date replaces a later one. */
function award(earned: Earned): AchievementId[] {
  const known = useProgress.getState().achievements
  const dated = Object.entries(earned) as [AchievementId, number][]
  if (dated.some(([id, time]) => time < (known[id] ?? Infinity)))
    addProgress({ achievements: earned })
  return dated.flatMap(([id]) => (id in known ? [] : id))
}

let untold: AchievementId[] = []

/** Tells of new achievements, in one line with any that are still being told. */
async function announce(ids: AchievementId[]): Promise<void> {
  if (!ids.length) return
  try {
    await achievementWords.load()
  } catch {
    // They are stored, and their page will show them.
    return
  }
  const all = (untold = useNews.getState().text ? [...untold, ...ids] : ids)
  function text(): string {
    const words = achievementWords.get()
    return all.length > 1 ? words.earnedMany(all.length) : words.earnedOne(words.each[all[0]!].name)
  }
  useNews.setState({ text })
}

/** Called at each key or tap, and with the game after each turn. */
export function check(scoreboard: LinesScores, game?: Game): void {
  catchUp(scoreboard)
  if (game) checkTurn(game)
  if (game?.position.over) void checkDailies(scoreboard)
}

/** Awards what a turn has earned. The last one answers for the whole game, which may be older than this visit. */
function checkTurn(game: Game): void {
  // Whoever has finished a game needs no offer of the lesson.
  if (game.position.over && !useSettings.getState().learned) changeSettings({ learned: true })
  const feats = game.position.over ? featsOf(game) : latestFeatsOf(game)
  void announce(award(earnedAt(feats, Date.now())))
}

/** Awards what the streaks of Dailies have earned. */
async function checkDailies(scoreboard: LinesScores): Promise<void> {
  await announce(award(earnedByDailies((await scoreboard.read({ daily: true })).entries)))
}

const awardPuzzles = (): AchievementId[] =>
  award(earnedAt(earnedByPuzzles(useProgress.getState().puzzles), Date.now()))

let lastCheck = Promise.resolve()

/** Awards what all the stored results and puzzles have earned. It replays only results that it has not seen. */
export function checkStored(scoreboard: LinesScores): Promise<void> {
  return (lastCheck = lastCheck.then(() => checkStoredNow(scoreboard)))
}

let hasStarted = false

/** Once a visit, goes on with a check of the stored results that was never begun or never finished. */
function catchUp(scoreboard: LinesScores): void {
  if (hasStarted) return
  hasStarted = true
  if (readStored(browserStorage, CHECKED_KEY).finished !== true) return void checkStored(scoreboard)
  void announce(awardPuzzles())
  void checkDailies(scoreboard)
}

async function checkStoredNow(scoreboard: LinesScores): Promise<void> {
  const results = new Map<string, LinesEntry>()
  for (const { rules } of rankedModes) {
    const { entries, error } = await scoreboard.read({ rules: formatRules(rules) })
    if (error) return
    for (const entry of entries) results.set(entry.id, entry)
  }
  const entries = [...results.values()]
  const news = [...awardPuzzles(), ...award(earnedByDailies(entries))]
  const batches = batchesOf(entries.filter(({ deleted }) => !deleted))
  const stored = readStored(browserStorage, CHECKED_KEY).checksums
  const checksums = batches.map((_, i): unknown => (Array.isArray(stored) ? stored[i] : 0))

  function remember(finished: boolean): void {
    // If an award could not be stored, its game must be replayed next time.
    if (!hasUnsavedWork()) writeStored(browserStorage, CHECKED_KEY, { checksums, finished })
  }

  let sliceEnd = 0
  for (const [i, batch] of batches.entries()) {
    if (batch.checksum === checksums[i]) continue
    for (const entry of batch.entries) {
      if (performance.now() > sliceEnd) {
        await new Promise((resolve) => setTimeout(resolve, SLICE_MS))
        sliceEnd = performance.now() + SLICE_MS
      }
      news.push(...award(earnedByResult(entry)))
    }
    checksums[i] = batch.checksum
    remember(false)
  }
  remember(true)
  await announce(news)
}

// The check waits for a timer, so that a change which came from another tab can call it off.
let puzzleCheck: ReturnType<typeof setTimeout> | undefined
useProgress.subscribe(() => {
  clearTimeout(puzzleCheck)
  puzzleCheck = setTimeout(() => void announce(awardPuzzles()))
})
addEventListener('storage', () => clearTimeout(puzzleCheck))
