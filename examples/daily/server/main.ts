import { join } from 'node:path'
import { createApp } from './app.js'
import { openArchive } from './archive.js'
import { dayAt } from './calendar.js'
import { createContest } from './contest.js'

const {
  PORT = '3000',
  HOST = 'localhost',
  TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone,
  DATA = join(import.meta.dirname, '../data'),
} = process.env

const archive = openArchive(DATA)
const getToday = (): string => dayAt(new Date(), TIME_ZONE)

// A wrong time zone or a damaged file stops the server now, and not at the first reader.
archive.read(getToday())

createApp(createContest(archive, getToday)).listen(Number(PORT), HOST, () => {
  console.log(`The Daily Line is at http://${HOST}:${PORT}/, and days change in ${TIME_ZONE}.`)
})
