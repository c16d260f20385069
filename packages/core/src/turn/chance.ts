// Stored records depend on every constant here. ../README.md describes the order of draws.
import type { Rules } from '../rules/rules.js'
import { keystreamWord } from './chacha.js'

// Browsers and Node have it, and core is compiled with the types of neither.
declare const crypto: { getRandomValues: (bytes: Uint8Array) => Uint8Array }

/** Two streams of chance. Colours have their own, so that moves cannot change their order. */
export interface Chance {
  /** The state of the stream that deals colours. Under `secret`, it only counts its draws. */
  colorStream: number
  /** The state of the stream that chooses cells. Under `secret`, it only counts its draws. */
  cellStream: number
}

/** What a draw reads and advances. */
type Source = Chance & { readonly rules: Rules; readonly seed: string }

const STEP = 0x9e3779b9

/** Where the streams start for a seed. */
export function seedChance({ secret }: Rules, seed: string): Chance {
  if (secret) return { colorStream: 0, cellStream: 0 }
  let colorStream = 1
  let cellStream = 2
  for (let i = 0; i < seed.length; i++) {
    colorStream = scramble(colorStream + STEP + seed.charCodeAt(i))
    cellStream = scramble(cellStream + colorStream)
  }
  return { colorStream, cellStream }
}

/** Advances the colour stream, and returns a whole number below `count`. */
export function drawColor(source: Source, count: number): number {
  const word = source.rules.secret
    ? keystreamWord(source.seed, 0, source.colorStream++)
    : scramble((source.colorStream = (source.colorStream + STEP) | 0))
  return below(word, count)
}

/** Advances the cell stream, and returns a whole number below `count`. */
export function drawCell(source: Source, count: number): number {
  const word = source.rules.secret
    ? keystreamWord(source.seed, 1, source.cellStream++)
    : scramble((source.cellStream = (source.cellStream + STEP) | 0))
  return below(word, count)
}

/** A seed for a game that was given none. */
export function randomSeed({ secret }: Rules): string {
  if (!secret) return Math.floor(Math.random() * 36 ** 9).toString(36)
  const bytes = crypto.getRandomValues(new Uint8Array(32))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

// The product stays under 2^53, so every JavaScript engine computes it exactly.
function below(word: number, count: number): number {
  return (((word >>> 0) * count) / 2 ** 32) | 0
}

/** The 32-bit finaliser of MurmurHash3: each bit in flips about half of the bits out. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}
