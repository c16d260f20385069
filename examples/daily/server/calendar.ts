/** The date at a moment in a time zone, as `2027-01-31`. */
export function dayAt(moment: Date, timeZone: string): string {
  // Swedish writes dates in that form.
  return moment.toLocaleDateString('sv-SE', { timeZone })
}

/** The date before a date. It counts in UTC, where every day has 24 hours. */
export function dayBefore(day: string): string {
  return dayAt(new Date(Date.parse(day) - 24 * 60 * 60 * 1000), 'UTC')
}
