// Only what happens in this game sets off a check, so one tab alone tells of each achievement.
import type { Game } from '@lines/core'
import type { Visit } from '../shell/visit.js'
import { earnedAt, earnedByDailies, earnedByPuzzles, earnedByResult } from './achievements.js'
import type { AchievementId, Earned } from './achievements.js'
import { featsOf, latestFeatsOf } from './feats.js'

const SLICE_MS = 8

/** What awards the achievements of one visit. */
export interface Awards {
  /** Awards what a turn has earned if there is one, and otherwise what the whole profile has. */
  check: (game?: Game) => void
  close: () => void
}

/** Creates a visit's awards. */
export function awardsOf({ profile, told, settings, changeSettings, emit }: Visit): Awards {
  let untold: AchievementId[] = []
  let replaying: Promise<void> | undefined
  let stopWaiting: (() => void) | undefined

  /** Stores what has been earned, and returns those that are new. An earlier date replaces a later one. */
  function award(earned: Earned): AchievementId[] {
    const known = profile.getState().achievements
    const dated = Object.entries(earned) as [AchievementId, number][]
    for (const [id, time] of dated) if (time < (known[id] ?? Infinity)) profile.earn(id, time)
    return dated.flatMap(([id]) => (id in known ? [] : id))
  }

  /** Tells of new achievements, in one line with any that are still being told. */
  function announce(ids: AchievementId[]): void {
    if (!ids.length) return
    for (const id of ids) emit({ type: 'achievement', id })
    const [first, ...others] = (untold = told.getState().news ? [...untold, ...ids] : ids)
    told.setState({
      news: ({ achievements: words }) =>
        others.length
          ? words.earnedMany(words.each[first!].name, others.length)
          : words.earnedOne(words.each[first!].name),
    })
  }

  function check(game?: Game): void {
    // The last turn answers for the whole game, which may be older than this visit.
    const feats = game && (game.position.over ? featsOf(game) : latestFeatsOf(game))
    if (feats) announce(award(earnedAt(feats, Date.now())))
    if (game && !game.position.over) return
    const { results, puzzles, loaded } = profile.getState()
    announce(
      award({ ...earnedAt(earnedByPuzzles(puzzles), Date.now()), ...earnedByDailies(results) }),
    )
    // A check may come before all the games have been read.
    if (loaded !== true)
      stopWaiting ??= profile.subscribe((state) => state.loaded === true && (close(), check()))
    else if (!settings().featsChecked) replaying ??= replayResults()
  }

  /** Awards what the games from an import or from version 1 have earned. If it is cut short, it starts again. */
  async function replayResults(): Promise<void> {
    const news: AchievementId[] = []
    const replayed = new Set<string>()
    let sliceEnd = 0
    // The results may change while it waits, as they do with another import or a fresh start.
    for (let results; results !== (results = profile.getState().results);)
      for (const result of results.filter(
        ({ record, deleted }) => !deleted && !replayed.has(record),
      )) {
        if (performance.now() > sliceEnd) {
          await new Promise((resolve) => setTimeout(resolve, SLICE_MS))
          sliceEnd = performance.now() + SLICE_MS
          if (results !== profile.getState().results) break
        }
        replayed.add(result.record)
        news.push(...award(earnedByResult(result)))
      }
    changeSettings({ featsChecked: true })
    announce(news)
    // With no results, all of this has run before `replaying` is set.
    queueMicrotask(() => (replaying = undefined))
  }

  function close(): void {
    stopWaiting?.()
    stopWaiting = undefined
  }

  return { check, close }
}
