import { createReadStream, existsSync } from 'node:fs'
import { parseGame, type Game, type RecordCode, type Result } from '@lines/core'
import { reasonOf } from './output.js'

/** The game in a file, or why there is none. */
export type Read = Result<{ game: Game }, RecordCode | 'unreadable'>

// Core's limit of 5 MB of text, as UTF-16 with its byte-order mark.
const MOST_BYTES = 10_000_002

// A link, a code or a record that is damaged should be told so, and not "no such file". A code
// before an extension is a file's name, which has at most 255 characters.
const LOOKS_PASTED =
  /(?:https?|file):\/\/|^L\d+-[\w-]+$|\b[Ll]\d+-[\w-]{24}(?![\w-]{0,255}\.\w)|\n|moves:/

/** Whether an argument is itself a game, or a try at one, and not a file's name. */
export function isPasted(source: string): boolean {
  return !existsSync(source) && (LOOKS_PASTED.test(source) || parseGame(source).ok)
}

/** Reads a file, a pasted game, or `-` for standard input. */
export async function readRecord(source: string): Promise<Read> {
  const read = await readSource(source)
  return read.ok ? parseGame(read.text) : read
}

/** The text that `readRecord` would replay. */
export async function readSource(source: string): Promise<Result<{ text: string }, 'unreadable'>> {
  if (isPasted(source)) return { ok: true, text: source }
  try {
    const bytes = await readBytes(source === '-' ? process.stdin : createReadStream(source))
    return { ok: true, text: decode(bytes) }
  } catch (error) {
    return { ok: false, code: 'unreadable', message: reasonOf(error) }
  }
}

/** Like `readRecord`, for a command that cannot go on without the game. */
export async function requireRecord(source: string): Promise<Game> {
  const read = await readRecord(source)
  if (!read.ok) throw new Error(`${source}: ${read.message}`)
  return read.game
}

/** All of a stream, unless it is too long to be a record. */
export async function readBytes(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    if ((size += chunk.length) > MOST_BYTES) throw new Error('The record is over 5 MB.')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** The text of bytes in UTF-8 or either order of UTF-16. */
export function decode(bytes: Buffer): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    // A guess at a code page could change the seed, and with it the game.
    throw new Error('The text is neither UTF-8 nor UTF-16. Save it as UTF-8.')
  }
}

/** By the byte-order mark, or else by the zero that UTF-16 pairs with a Latin letter. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le'
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8'
}
