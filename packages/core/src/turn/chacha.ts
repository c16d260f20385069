// ChaCha20, as RFC 8439 defines it. Records of secret games depend on every bit of it.

/** "expand 32-byte k", as little-endian words. */
const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574]
const BLOCK_WORDS = 16

interface Block {
  readonly key: string
  readonly number: number
  readonly words: Int32Array
}

// A stream is read in order, so its latest block nearly always has the next word.
const latest: (Block | undefined)[] = []

/**
 * A 32-bit word of the keystream, counted from 0. The `key` is 64 hexadecimal digits, and `stream`
 * is the first word of a nonce that is otherwise zeros.
 */
export function keystreamWord(key: string, stream: number, index: number): number {
  const number = Math.floor(index / BLOCK_WORDS)
  let block = latest[stream]
  if (block?.number !== number || block.key !== key)
    block = latest[stream] = { key, number, words: makeBlock(key, stream, number) }
  return block.words[index % BLOCK_WORDS]! >>> 0
}

function makeBlock(key: string, stream: number, number: number): Int32Array {
  const input = new Int32Array(BLOCK_WORDS)
  input.set(CONSTANTS)
  for (let byte = 0; byte < 32; byte++)
    input[4 + (byte >> 2)]! |= parseInt(key.slice(2 * byte, 2 * byte + 2), 16) << (8 * (byte % 4))
  input[12] = number
  input[13] = stream

  // The words are a square of four by four. Even rounds stir its columns, and odd ones its diagonals.
  const words = input.slice()
  for (let round = 0; round < 20; round++)
    for (let a = 0, slant = round % 2; a < 4; a++) {
      const b = 4 + ((a + slant) % 4)
      const c = 8 + ((a + 2 * slant) % 4)
      const d = 12 + ((a + 3 * slant) % 4)
      stir(words, a, b, d, 16)
      stir(words, c, d, b, 12)
      stir(words, a, b, d, 8)
      stir(words, c, d, b, 7)
    }
  return words.map((word, i) => word + input[i]!)
}

/** Adds one word to another, and mixes the sum into a third, which is then rotated left. */
function stir(words: Int32Array, sum: number, addend: number, mixed: number, turn: number): void {
  const bits = words[mixed]! ^ (words[sum]! += words[addend]!)
  words[mixed] = (bits << turn) | (bits >>> (32 - turn))
}
