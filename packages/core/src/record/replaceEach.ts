const BATCH = 10_000

/**
 * `text.replace` for a global pattern, in memory that does not grow with the matches. The built-in
 * holds every match at once, which takes over a hundred times the size of a text that is full of them.
 */
export function replaceEach(
  text: string,
  pattern: RegExp,
  by: string | ((match: RegExpExecArray) => string),
): string {
  const pieces: string[] = []
  let done = ''
  let end = 0
  for (let match; (match = pattern.exec(text)); end = pattern.lastIndex) {
    pieces.push(text.slice(end, match.index), typeof by === 'string' ? by : by(match))
    if (pieces.length > BATCH) done += pieces.splice(0).join('')
  }
  return end ? done + pieces.join('') + text.slice(end) : text
}
