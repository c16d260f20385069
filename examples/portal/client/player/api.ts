/** The server has refused a request. */
export class Refused extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

/**
 * Asks the server.
 * @throws Refused, or a TypeError if it is out of reach, which a profile shows as `offline`.
 */
export async function ask<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  let response: Response
  let answer: unknown
  try {
    response = await fetch(`/api/${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    })
    answer = await response.json()
  } catch (cause) {
    throw new TypeError('The server did not answer. Check your connection.', { cause })
  }
  if (!response.ok) throw new Refused(response.status, (answer as { message: string }).message)
  return answer as Answer
}
