import { randomUUID } from 'node:crypto'
import { createServer, type Server } from 'node:http'
import { join } from 'node:path'
import cookieParser from 'cookie-parser'
import express, { type ErrorRequestHandler } from 'express'
import * as v from 'valibot'
import type { Contest } from './contest.js'
import { Refusal } from './refusal.js'
import { check, Day, MoveBody, Player, StartBody } from './requests.js'

const MAX_BODY_BYTES = 1000
const COOKIE_MS = 365 * 24 * 60 * 60 * 1000
// A server that has fallen behind runs its timers before it reads. With Node's 5 seconds, it would
// close connections on which a move is waiting. This also outlasts a proxy's usual minute.
const KEEP_ALIVE_MS = 75_000

/** The contest over HTTP, and the page that plays it. */
export function createApp(contest: Contest): Server {
  const app = express()
  app.use((_request, response, next) => {
    response.set('Content-Security-Policy', "default-src 'self'")
    next()
  })
  app.use(express.static(join(import.meta.dirname, '../client/dist')))
  app.use(cookieParser(), express.json({ limit: MAX_BODY_BYTES }))

  app.get('/api/edition{/:day}', ({ cookies, params, secure }, response) => {
    const day = check(v.optional(Day), params.day)
    // Your own sign-in goes here. A reader who clears this cookie can play again.
    const player = v.is(Player, cookies.player) ? cookies.player : randomUUID()
    response
      .cookie('player', player, { httpOnly: true, sameSite: 'lax', secure, maxAge: COOKIE_MS })
      .set('Cache-Control', 'no-store')
      .json(contest.show(player, day))
  })

  app.post('/api/start', ({ cookies, body }, response) => {
    response.json(contest.start(check(Player, cookies.player), check(StartBody, body).name))
  })

  app.post('/api/move/:day', ({ cookies, params, body }, response) => {
    const { turn, ...move } = check(MoveBody, body)
    response.json(contest.move(check(Player, cookies.player), check(Day, params.day), turn, move))
  })

  app.use(() => {
    throw new Refusal(404, 'not-found', 'There is nothing at this address.')
  })
  app.use(answerError)
  return createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, app)
}

const answerError: ErrorRequestHandler = (error: Error, _request, response, next) => {
  if (response.headersSent) return next(error)
  const { status, code, message } = refusalFor(error)
  if (status === 500) console.error(error)
  response.status(status).json({ code, message })
}

/** Express gives a `status` to its own errors about a request. */
function refusalFor(error: Error & { status?: number }): Refusal {
  if (error instanceof Refusal) return error
  const { status = 500 } = error
  if (status === 413)
    return new Refusal(413, 'too-large', `A request may have at most ${MAX_BODY_BYTES} bytes.`)
  if (status < 500)
    return new Refusal(status, 'bad-request', `The request cannot be read: ${error.message}`)
  return new Refusal(500, 'server-error', 'The server failed. Try again.')
}
