import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { createApp } from './app.js'
import { openDatabase } from './database.js'

const {
  PORT = '3000',
  HOST = '127.0.0.1',
  DATA = join(import.meta.dirname, '../data'),
  DATABASE_URL,
} = process.env

const server = createServer({
  // A shared game is all in its address, which can be longer than Node allows by default.
  maxHeaderSize: 1_000_000,
  // It outlasts a proxy's usual minute. After Node's 5 seconds, a request could meet a closing connection.
  keepAliveTimeout: 75_000,
})

// PGlite does not lock its folder. With the port taken first, a second start stops before it.
await once(server.listen(Number(PORT), HOST), 'listening')
const opening = openDatabase(DATABASE_URL, DATA)
const app = opening.then(createApp)
server.on('request', async (request, response) => (await app)(request, response))
await app

for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => {
    server.close(async () => (await opening).close()).closeAllConnections()
  })

const place = DATABASE_URL ? 'PostgreSQL' : DATA
console.log(`Rainy Day is at http://${HOST}:${PORT}/, with its accounts in ${place}.`)
