/** A short date. It has its year if that is not this one, or if one of the times `beside` it needs one. */
export function formatDate(time: number, locale: string, beside: readonly number[] = []): string {
  const thisYear = new Date().getFullYear()
  const style = [time, ...beside].every((each) => new Date(each).getFullYear() === thisYear)
    ? ({ month: 'short' } as const)
    : ({ month: 'numeric', year: '2-digit' } as const)
  return new Date(time).toLocaleDateString(locale, { day: 'numeric', ...style })
}

/** A day such as `2026-12-25`, as a reader of the locale writes it. */
export function formatDay(
  day: string,
  locale: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(day).toLocaleDateString(locale, { ...style, timeZone: 'UTC' })
}

/** A length of time, in hours and minutes. */
export function formatMinutes(minutes: number, locale: string): string {
  return Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) =>
      count.toLocaleString(locale, { style: 'unit', unit }).replace(' ', '\u00a0'),
    )
    .join(' ')
}
