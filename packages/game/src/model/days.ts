export { isDay } from '@lines/core/profile'

/** The player's own calendar day at a moment, such as `2026-12-25`. */
export function dayOf(date: Date): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()))
    .toISOString()
    .slice(0, 10)
}

/** The minutes until the player's next day, rounded up. A day on which the clocks change is longer or shorter. */
export function minutesToMidnight(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1)
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000)
}

/** The day before a day. Counted in UTC, where every day is as long as the next. */
export function dayBefore(day: string): string {
  return new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10)
}

/** The seed that everyone plays on a day. */
export function dailySeed(day: string): string {
  return `daily ${day}`
}

/** How many of the days run unbroken up to today. A streak lives on while today is still to play. */
export function streakOf(days: ReadonlySet<string>, today: string): number {
  let streak = 0
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day))
    streak++
  return streak
}
