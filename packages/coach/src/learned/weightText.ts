import { LOCAL_SLOTS, SLOTS } from './slots.js'
import { LANES, type Weights } from './value.js'

// Weights are stored as differences from a base, in whole steps, as bits written in base 64. Each
// slot has a 0 if nothing differs. Otherwise it has a 1, and a number for each lane and, if it is
// local, for the guide. The numbers are in an exponential Golomb code, which keeps small ones short.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
const SHORTEST = 3

/** Visits a slot's stored weights, each with the steps that make one unit of it. */
function eachWeight(
  slot: number,
  visit: (part: keyof Weights, index: number, steps: number) => void,
): void {
  for (let lane = 0; lane < LANES; lane++) visit('value', slot * LANES + lane, lane ? 256 : 1024)
  if (slot < LOCAL_SLOTS) visit('guide', slot, 1024)
}

/** Weights that are all 0. */
export function noWeights(): Weights {
  return { value: new Float32Array(SLOTS * LANES), guide: new Float32Array(SLOTS) }
}

/** Weights as compact text, rounded. */
export function formatWeights(weights: Weights, base: Weights): string {
  let bits = ''
  for (let slot = 0; slot < SLOTS; slot++) {
    const differences: number[] = []
    eachWeight(slot, (part, index, steps) =>
      differences.push(Math.round((weights[part][index]! - base[part][index]!) * steps)),
    )
    bits += differences.some(Boolean) ? `1${differences.map(formatNumber).join('')}` : '0'
  }
  return bits.replace(/.{1,6}/g, (six) => ALPHABET[parseInt(six.padEnd(6, '0'), 2)]!)
}

/** Signs alternate, and then a 0 for each digit beyond the shortest says how many digits follow. */
function formatNumber(whole: number): string {
  const digits = ((whole < 0 ? -2 * whole - 1 : 2 * whole) + 2 ** (SHORTEST - 1)).toString(2)
  return '0'.repeat(digits.length - SHORTEST) + digits
}

/** Reads what `formatWeights` wrote with the same base. */
export function parseWeights(text: string, base: Weights): Weights {
  const weights = { value: base.value.slice(), guide: base.guide.slice() }
  const misfit = new Error('The weights do not fit the slots. Train them again.')
  let at = 0
  let six = 0
  let unread = 0
  function readBit(): number {
    if (!unread) {
      if (at === text.length) throw misfit
      six = ALPHABET.indexOf(text[at++]!)
      unread = 6
    }
    return (six >> --unread) & 1
  }
  function readNumber(): number {
    let digits = SHORTEST
    while (!readBit()) digits++
    let number = 1
    while (--digits) number = 2 * number + readBit()
    number -= 2 ** (SHORTEST - 1)
    return number % 2 ? -(number + 1) / 2 : number / 2
  }
  for (let slot = 0; slot < SLOTS; slot++)
    if (readBit())
      eachWeight(slot, (part, index, steps) => (weights[part][index]! += readNumber() / steps))
  if (at !== text.length) throw misfit
  return weights
}
