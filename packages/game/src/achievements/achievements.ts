import { decodeGame } from '@lines/core'
import type { LinesGameResult, LinesProfileState } from '@lines/react/profile'
import { dayBefore, isDay } from '../model/days.js'
import { asked, featsOf } from './feats.js'

/** Every achievement, under its heading and in the order of the page. The ids are stored, so they never change. */
export const achievementGroups = {
  shapes: ['firstClear', 'diagonal', 'seven', 'nine', 'cross'],
  moves: ['gift', 'longPath', 'twoGroups', 'run', 'rescue'],
  modes: ['standard', 'level', 'blitz', 'sprint', 'squares', 'blocks'],
  days: ['firstPuzzle', 'unaided', 'unaidedMany', 'dailyStreak', 'dailyWeek', 'puzzleWeek'],
} as const

/** The id of an achievement. */
export type AchievementId = (typeof achievementGroups)[keyof typeof achievementGroups][number]

/** Every achievement. */
export const achievementIds: readonly AchievementId[] = Object.values(achievementGroups).flat()

/** Some achievements, each with the time that it was earned. */
export type Earned = Partial<Record<AchievementId, number>>

/** How many puzzles, or days in a row, each of these asks for. */
const needed = {
  firstPuzzle: 1,
  unaided: 10,
  unaidedMany: 60,
  dailyStreak: 3,
  dailyWeek: 7,
  puzzleWeek: 7,
}

/** The figure that an achievement asks for, or 0 if it has none. */
export function figureOf(id: AchievementId): number {
  const figures: Partial<Record<AchievementId, number>> = { ...asked, ...needed }
  return figures[id] ?? 0
}

/** Some achievements, all earned at one time. */
export function earnedAt(ids: readonly AchievementId[], time: number): Earned {
  return Object.fromEntries(ids.map((id) => [id, time]))
}

/** What a finished game has earned. It replays the game. */
export function earnedByResult({ record, date }: LinesGameResult): Earned {
  const read = decodeGame(record)
  return read.ok ? earnedAt(featsOf(read.game), date) : {}
}

/** What the streaks of Dailies among some results have earned. */
export function earnedByDailies(results: readonly LinesGameResult[]): Earned {
  const onTime = results.filter(({ late }) => !late)
  const dates = new Map(onTime.flatMap(({ day, date }) => (day ? [[day, date] as const] : [])))
  const earned: Earned = {}
  for (const id of ['dailyStreak', 'dailyWeek'] as const) {
    const day = endOfFirstStreak([...dates.keys()], needed[id])
    if (day) earned[id] = dates.get(day)
  }
  return earned
}

/** What the solved puzzles have earned. */
export function earnedByPuzzles(puzzles: LinesProfileState['puzzles']): AchievementId[] {
  const solved = Object.entries(puzzles).filter(([, marks]) => marks.solved)
  const unaided = solved.filter(([, marks]) => marks.unaided).length
  const days = solved.flatMap(([key, marks]) => (marks.onTime && isDay(key) ? key : []))
  const met = {
    firstPuzzle: solved.length >= needed.firstPuzzle,
    unaided: unaided >= needed.unaided,
    unaidedMany: unaided >= needed.unaidedMany,
    puzzleWeek: endOfFirstStreak(days, needed.puzzleWeek) !== undefined,
  }
  return (Object.keys(met) as (keyof typeof met)[]).filter((id) => met[id])
}

/** The earliest day that ends `length` days in a row. */
function endOfFirstStreak(days: readonly string[], length: number): string | undefined {
  const streaks = new Map<string, number>()
  for (const day of [...days].sort()) {
    streaks.set(day, (streaks.get(dayBefore(day)) ?? 0) + 1)
    if (streaks.get(day) === length) return day
  }
  return undefined
}
