import type { Game } from '@lines/core'

/** The player's own calendar day at a moment, such as `2026-12-25`. */
export function dayOf(date: Date): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()))
    .toISOString()
    .slice(0, 10)
}

/** The day before a day. Counted in UTC, where every day is as long as the next. */
export function dayBefore(day: string): string {
  return new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10)
}

/** Whether some text is a day of the calendar, such as `2026-12-25`. */
export function isDay(text: string): boolean {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true
}

/** The seed that everyone plays on a day. */
export function dailySeed(day: string): string {
  return `daily ${day}`
}

/** The day whose seed a game has, if it has one's. */
export function dayOfGame({ start }: Game): string | undefined {
  const day = start.seed.replace(/^daily /, '')
  return day !== start.seed && isDay(day) ? day : undefined
}

/** How many of the days run unbroken up to today. A streak lives on while today is still to play. */
export function streakOf(days: ReadonlySet<string>, today: string): number {
  let streak = 0
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day))
    streak++
  return streak
}

/** The day that was last on the board. */
export interface LastDay {
  day: string
  /** Its game, if one is saved. */
  game?: Game
  /** The player's calendar day at its latest move. */
  playedOn?: string
  /** Whether the player has had it on screen since the page loaded. */
  seen: boolean
}

/**
 * The day to put on the board. A game that is under way stays, whatever the clock does. So does a
 * result that the player may still want to see or share. Otherwise it is today.
 */
export function dayToOpen(today: string, last?: LastDay): string {
  if (!last) return today
  const { day, game, playedOn, seen } = last
  const isOpen = game?.position.over ? seen : Boolean(game?.moves.length)
  return isOpen || playedOn === today ? day : today
}
