import type { ErrorRequestHandler } from 'express'

/** A request that cannot be met: its HTTP status, a code for programs and a message for the player. */
export class Refusal extends Error {
  readonly status: number
  readonly code: string

  constructor(status: number, code: string, message: string) {
    super(message)
    this.status = status
    this.code = code
  }
}

/** Answers any error as `{ code, message }`. */
export const answerError: ErrorRequestHandler = (error: Error, _request, response, next) => {
  if (response.headersSent) return next(error)
  const { status, code, message } = refusalFor(error)
  if (status === 500) console.error(error)
  response.status(status).json({ code, message })
}

/** Express gives a `status` to its own errors about a request, and a `limit` if it was too large. */
function refusalFor(error: Error & { status?: number; limit?: number }): Refusal {
  if (error instanceof Refusal) return error
  const { status = 500, limit } = error
  if (status === 413)
    return new Refusal(413, 'too-large', `This request may have at most ${limit} bytes.`)
  if (status < 500)
    return new Refusal(status, 'bad-request', `The request cannot be read: ${error.message}`)
  return new Refusal(500, 'server-error', 'The server failed. Try again.')
}
