/** The days of a month such as `2027-01`, and how many places of its first week, from Monday, are empty. */
export function daysOfMonth(month: string): { days: string[]; offset: number } {
  const first = new Date(`${month}-01`)
  const length = new Date(Date.parse(`${addMonths(month, 1)}-01`) - 1).getUTCDate()
  return {
    days: Array.from({ length }, (_, i) => `${month}-${String(i + 1).padStart(2, '0')}`),
    offset: (first.getUTCDay() + 6) % 7,
  }
}

/** The month that is some months later, or with a negative count earlier. */
export function addMonths(month: string, count: number): string {
  const date = new Date(`${month}-01`)
  date.setUTCMonth(date.getUTCMonth() + count)
  return date.toISOString().slice(0, 7)
}
