import { documentLimits } from '@lines/core/profile'
import cookieParser from 'cookie-parser'
import { json, Router, text, type Request, type RequestHandler } from 'express'
import { rateLimit, type Options } from 'express-rate-limit'
import { createAccount, findAccount } from './accounts.js'
import type { Database } from './database.js'
import { pull, push } from './documents.js'
import { Refusal } from './refusal.js'
import { check, CredentialsBody, Cursor, readPush } from './requests.js'
import { accountOf, endSession, SESSION_MS, startSession } from './sessions.js'

const COOKIE = 'portal-session'
// The profile counts characters, and each takes up to three bytes.
const PUSH_BYTES = 3 * documentLimits.batchLength

const tokenOf = ({ cookies }: Request): string =>
  typeof cookies[COOKIE] === 'string' ? cookies[COOKIE] : ''

/** Refuses requests beyond a limit. Unless the options say otherwise, it counts by IP address. */
const perMinute = (limit: number, options?: Partial<Options>): RequestHandler =>
  rateLimit({
    ...{ limit, windowMs: 60_000, ...options },
    handler: (_request, _response, next) =>
      next(new Refusal(429, 'too-many-tries', 'Too many tries. Wait a minute.')),
  })

/** Accounts and their documents over HTTP. It reads only JSON, which another site's form cannot send. */
export function createApi(database: Database): Router {
  const api = Router().use(cookieParser(), (_request, response, next) => {
    response.set('Cache-Control', 'no-store')
    next()
  })

  const limitTries = perMinute(20)
  // A profile makes at most 30 requests a minute from each tab.
  const byAccount = { keyGenerator: ({ params }: Request) => String(params.id) }

  const signInBy =
    (identify: typeof findAccount): RequestHandler =>
    async (request, response) => {
      const account = await identify(database, check(CredentialsBody, request.body))
      await endSession(database, tokenOf(request))
      const token = await startSession(database, account)
      const { secure } = request
      response
        .cookie(COOKIE, token, { httpOnly: true, sameSite: 'lax', secure, maxAge: SESSION_MS })
        .json({ account })
    }

  api.post('/accounts', limitTries, json({ limit: 2000 }), signInBy(createAccount))
  api
    .route('/session')
    .post(limitTries, json({ limit: 2000 }), signInBy(findAccount))
    .get(async (request, response) => {
      response.json({ account: await accountOf(database, tokenOf(request)) })
    })
    .delete(async (request, response) => {
      await endSession(database, tokenOf(request))
      response.clearCookie(COOKIE).json({ account: null })
    })

  api
    .route('/accounts/:id/documents')
    // Tabs share the cookie, so it cannot say whose documents a tab holds. The address does.
    .all(async (request, _response, next) => {
      const account = await accountOf(database, tokenOf(request))
      if (!account) throw new Refusal(401, 'signed-out', 'You are signed out. Sign in again.')
      if (account.id !== request.params.id)
        throw new Refusal(403, 'other-account', 'Another account is signed in on this browser.')
      next()
    })
    .get(perMinute(600, byAccount), async ({ params, query }, response) => {
      response.json(await pull(database, params.id, check(Cursor, query.after ?? '0')))
    })
    .post(
      perMinute(120, byAccount),
      text({ type: 'json', limit: PUSH_BYTES }),
      async ({ params, body }, response) => {
        await push(database, params.id, readPush(body))
        response.json({})
      },
    )

  return api.use(() => {
    throw new Refusal(404, 'not-found', 'There is nothing at this address.')
  })
}
