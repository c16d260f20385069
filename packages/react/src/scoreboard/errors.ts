import { isFull } from '../places/failures.js'

/** A problem with storage. The entries that wait for it are still shown, and are sent again. */
export interface LinesScoresError {
  readonly code: 'storage-denied' | 'storage-full' | 'scores-unavailable' | 'scores-newer'
  readonly message: string
  /** What storage threw. */
  readonly cause: unknown
}

/** The error for what storage threw. It has the code `otherwise` unless the cause tells more. */
export function errorOf(cause: unknown, otherwise: LinesScoresError['code']): LinesScoresError {
  const message = String(cause)
  if (isFull(cause)) return { code: 'storage-full', message, cause }
  return { code: /^VersionError/.test(message) ? 'scores-newer' : otherwise, message, cause }
}
