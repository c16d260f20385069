import type { Result } from '@lines/core'
import type { Edition } from '../server/contest.js'

/** The server's edition, or why there is none. */
export type Answer = Result<{ edition: Edition }, string>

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
    return { ok: false, ...((await response.json()) as { code: string; message: string }) }
  } catch {
    return { ok: false, code: 'no-answer', message: 'The server did not answer. Try again.' }
  }
}
