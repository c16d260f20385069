import { dailyLines } from './data/daily.js'
import { disguise } from './disguise.js'
import { palette, parseEntry, toPuzzle, type Entry, type Puzzle } from './puzzle.js'

const FIRST_DAY = Date.UTC(2027, 0, 1)
const DAY_MS = 86_400_000
// Whole weeks, so that a puzzle comes back on its own weekday.
const CYCLE_DAYS = 104 * 7

/**
 * The puzzle of a day such as `2027-01-31`: easy on Monday, and hard at the weekend. The 730 days
 * from 1 January 2027 each have their own. Any other day gets one of those, turned and recoloured.
 * @throws RangeError if `day` is not a date in that form.
 */
export function dailyPuzzle(day: string): Puzzle {
  const index = daysSinceFirst(day)
  const line = dailyLines[index]
  return toPuzzle(`daily-${day}`, 'daily', line ? parseEntry(line) : borrowedEntry(index))
}

function daysSinceFirst(day: unknown): number {
  const time = typeof day === 'string' && /^\d{4}-\d\d-\d\d$/.test(day) ? Date.parse(day) : NaN
  // Date.parse takes 30 February for a day in March, so the date must also read back the same.
  if (!Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === day)
    return (time - FIRST_DAY) / DAY_MS
  const given = typeof day === 'string' ? JSON.stringify(day.slice(0, 40)) : 'not text'
  throw new RangeError(`The day is ${given}, but must be a real date written like 2027-01-31.`)
}

function borrowedEntry(index: number): Entry {
  const cycle = Math.floor(index / CYCLE_DAYS)
  const entry = parseEntry(dailyLines[modulo(index, CYCLE_DAYS)]!)
  return disguise(entry, 1 + modulo(cycle, 7), 1 + modulo(cycle, palette.length - 1))
}

/** Unlike `%`, it is never negative. */
function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor
}
