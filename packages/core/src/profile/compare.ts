/** JSON with its keys in order, so that equal values give equal text even if a database reorders them. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  )
}

/** Whether two JSON values hold the same, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Object(a) !== a || Object(b) !== b || Array.isArray(a) !== Array.isArray(b)) return false
  const [x, y] = [a, b] as [Record<string, unknown>, Record<string, unknown>]
  return Object.keys({ ...x, ...y }).every((key) => isSame(x[key], y[key]))
}

/** The value with the higher rank. Their text breaks a tie, so that every device chooses the same. */
export function higher<T>(a: T, b: T, rank: (value: T) => number = () => 0): T {
  if (rank(a) !== rank(b)) return rank(a) > rank(b) ? a : b
  return sortedJson(a) < sortedJson(b) ? b : a
}
