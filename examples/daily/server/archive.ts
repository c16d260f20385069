import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { writeFileSync } from 'atomically'
import * as v from 'valibot'
import { Refusal } from './refusal.js'

const Entry = v.object({
  /** The id in the reader's cookie. */
  player: v.string(),
  name: v.string(),
  /** The game so far, from `encodeGame`. It holds the seed, so it never leaves the server. */
  record: v.string(),
  /** `null` until the game ends. It is kept so that ranking replays no game. */
  finalScore: v.nullable(v.number()),
})

const DayFile = v.object({
  version: v.literal(1),
  /** The record of the day's game before any move: its rules and its seed. */
  start: v.string(),
  entries: v.array(Entry),
})

/** One reader's game. */
export type Entry = v.InferOutput<typeof Entry>

/** All that is kept about one day. */
export type DayFile = v.InferOutput<typeof DayFile>

/** The days' files. Calls are synchronous, so no other request comes between a read and its write. */
export interface Archive {
  /** `undefined` if nobody has played on that day. */
  read: (day: string) => DayFile | undefined
  write: (day: string, file: DayFile) => void
}

/** Keeps each day in `folder` as one JSON file, which a crash leaves either old or new. */
export function openArchive(folder: string): Archive {
  const pathOf = (day: string): string => join(folder, `${day}.json`)
  return {
    read(day) {
      if (!existsSync(pathOf(day))) return undefined
      try {
        // `TextDecoder` drops the byte-order mark that some editors add.
        return v.parse(DayFile, JSON.parse(new TextDecoder().decode(readFileSync(pathOf(day)))))
      } catch (cause) {
        const message = `${day}.json is damaged or of a newer version, and was left as it is.`
        throw new Refusal(500, 'unreadable-data', message, { cause })
      }
    },
    write(day, file) {
      try {
        makeFolder(folder)
        writeFileSync(pathOf(day), JSON.stringify(file, null, 2), { mode: 0o600 })
        syncFolder(folder)
      } catch (cause) {
        throw new Refusal(500, 'not-saved', 'The server could not save that. Try again.', { cause })
      }
    },
  }
}

function makeFolder(folder: string): void {
  if (existsSync(folder)) return
  makeFolder(dirname(folder))
  mkdirSync(folder)
  syncFolder(dirname(folder))
}

/** A file's name is kept in its folder, so until that is on the disk a power cut can undo a rename. */
function syncFolder(folder: string): void {
  // Windows cannot open a folder to sync it.
  if (process.platform === 'win32') return
  const descriptor = openSync(folder, 'r')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}
