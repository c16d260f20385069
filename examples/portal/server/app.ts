import { join } from 'node:path'
import express, { type Express } from 'express'
import { createApi } from './api.js'
import type { Database } from './database.js'
import { answerError } from './refusal.js'

const root = join(import.meta.dirname, '../client/dist')

/** The API, and the site that uses it. */
export function createApp(database: Database): Express {
  const app = express()
  // A proxy on this host says whether a request came over TLS, and from whom.
  app.set('trust proxy', 'loopback')
  app.use((_request, response, next) => {
    response.set('Content-Security-Policy', "default-src 'self'; frame-ancestors 'none'")
    next()
  })
  app.use('/api', createApi(database))
  app.use(express.static(root))
  // Any other address is for React Router.
  app.get(/^\/(?!assets\/)/, (_request, response) => response.sendFile('index.html', { root }))
  return app.use(answerError)
}
