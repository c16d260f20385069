/** A short date, with its year only if that is not this one. */
export function formatDate(date: Date, locale: string): string {
  const thisYear = date.getFullYear() === new Date().getFullYear()
  const style = thisYear
    ? ({ month: 'short' } as const)
    : ({ month: 'numeric', year: '2-digit' } as const)
  return date.toLocaleDateString(locale, { day: 'numeric', ...style })
}

/** A day such as `2026-12-25`, as a reader of the locale writes it. */
export function formatDay(day: string, locale: string): string {
  return new Date(day).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' })
}
