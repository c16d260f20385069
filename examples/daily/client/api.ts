import type { Edition } from '../server/contest.js'

/** Why there is no edition. */
export interface Failure {
  ok: false
  /** The server's code, `busy`, or `no-answer` if nobody knows whether the request arrived. */
  code: string
  message: string
  /** Whether the same request may succeed later. */
  canRetry: boolean
}

/** The server's edition, or why there is none. */
export type Answer = { ok: true; edition: Edition } | Failure

const passing = (code: string, message: string): Failure => ({
  ok: false,
  code,
  message,
  canRetry: true,
})
const NO_ANSWER = passing('no-answer', 'The server did not answer.')
const BUSY = passing('busy', 'The server is busy. Wait a moment.')

/** Asks the server, with a POST if there is a body. It never throws. */
export async function ask(path: string, body?: object): Promise<Answer> {
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(10_000),
    })
    if (response.ok) return { ok: true, edition: (await response.json()) as Edition }
    if (response.status === 429) return BUSY
    // A proxy's own refusal may have any body.
    const { code, message } = (await response.json()) as Record<string, unknown>
    if (typeof code !== 'string' || typeof message !== 'string') return NO_ANSWER
    return { ok: false, code, message, canRetry: response.status === 500 }
  } catch {
    return NO_ANSWER
  }
}
