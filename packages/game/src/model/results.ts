import type { LinesGameDetails } from '@lines/react'
import type { LinesGameResult } from '@lines/react/profile'
import { rankEntries } from '@lines/react/scoreboard'
import { streakOf } from './days.js'
import type { Mode, ModeRow } from './modes.js'

/** How many games the scoreboard ranks. */
export const TOP = 10

/** Where a game's seed came from: drawn for the player, from the day, or from a link. */
export const sources = ['own', 'daily', 'challenge'] as const

/** One of `sources`. Games of all three share a scoreboard, but each has its own best. */
export type Source = (typeof sources)[number]

/** The source of a mode's games. */
export function sourceOfMode({ daily, start }: ModeRow): Source {
  return daily ? 'daily' : start === 'linked-start' ? 'challenge' : 'own'
}

/** The source of a finished game. */
export function sourceOf({ day, mode }: LinesGameResult): Source {
  return day ? 'daily' : mode.startsWith('challenge') ? 'challenge' : 'own'
}

// Several pages ask, and there may be tens of thousands to sort.
const rankings = new WeakMap<readonly LinesGameResult[], Map<string, LinesGameResult[]>>()

/** A profile's results under some rules, the best first. */
export function rankingOf(results: readonly LinesGameResult[], rules: string): LinesGameResult[] {
  const byRules = rankings.get(results) ?? new Map<string, LinesGameResult[]>()
  if (!byRules.has(rules)) rankings.set(results, byRules.set(rules, rankEntries(results, rules)))
  return byRules.get(rules)!
}

/** The result that counts on a day. */
export function resultOfDay(
  results: readonly LinesGameResult[],
  day?: string,
): LinesGameResult | undefined {
  return day === undefined ? undefined : results.find((result) => result.day === day)
}

/** Whether a try may enter the scoreboard. A day's does only if that day has no other's result. */
export function counts(
  { ranks, day }: Pick<Mode, 'ranks' | 'day'>,
  { id, ranked }: LinesGameDetails,
  results: readonly LinesGameResult[],
): boolean {
  return ranks !== 'never' && ranked && (resultOfDay(results, day)?.documentId ?? id) === id
}

/** The days that count for a streak: those with a result that was not begun late. */
export function daysOnTime(results: readonly LinesGameResult[]): Set<string> {
  return new Set(results.flatMap((entry) => (entry.late ? [] : (entry.day ?? []))))
}

/** How many of them run unbroken up to a day. */
export function streakUpTo(results: readonly LinesGameResult[], day: string): number {
  return streakOf(daysOnTime(results), day)
}

/** How many of a mode's stars a score earns. */
export function starsFor(score: number, stars: readonly number[]): number {
  return stars.filter((least) => score >= least).length
}
