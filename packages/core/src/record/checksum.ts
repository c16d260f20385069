/** A text that can be put behind any other and checksummed, without being read again. */
export interface Tail {
  readonly text: string
  /** What it adds to a CRC. */
  readonly crc: number
  /** What it multiplies the CRC of the text before it by. */
  readonly factor: number
}

/** The tail with no text. Its factor is 1, which a CRC writes with the bits in reverse. */
export const EMPTY_TAIL: Tail = { text: '', crc: 0, factor: 1 << 31 }

/** The CRC-32 of ASCII text as seven base-36 digits. It catches every wrong or swapped character. */
export function checksum(text: string, tail = EMPTY_TAIL): string {
  let crc = -1
  for (let i = 0; i < text.length; i++) crc = addToCrc(crc, text.charCodeAt(i))
  return formatCrc(multiply(crc, tail.factor) ^ tail.crc)
}

/** A tail with more text at its end. */
export function extendTail({ text, crc, factor }: Tail, more: string): Tail {
  for (let i = 0; i < more.length; i++) {
    crc = addToCrc(crc, more.charCodeAt(i))
    factor = addToCrc(factor, 0)
  }
  return { text: text + more, crc, factor }
}

/** The shortest start of `text` that ends in its own checksum, if there is one. */
export function checkedStart(text: string): string | undefined {
  let crc = -1
  for (let end = 8; end <= text.length; end++) {
    crc = addToCrc(crc, text.charCodeAt(end - 8))
    // Comparing the last digit first spares making two strings at every character.
    const mayEnd = (~crc >>> 0) % 36 === parseInt(text[end - 1]!, 36)
    if (mayEnd && text.endsWith(formatCrc(crc), end)) return text.slice(0, end)
  }
  return undefined
}

// What each value of a CRC's lowest byte adds to it when one more byte is read.
const BYTE_TABLE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = timesX(crc)
  return crc
})

function addToCrc(crc: number, byte: number): number {
  return (crc >>> 8) ^ BYTE_TABLE[(crc ^ byte) & 255]!
}

/** A CRC stands for a polynomial in x, with one bit for each power. */
function multiply(a: number, b: number): number {
  let product = 0
  for (; a; a <<= 1, b = timesX(b)) if (a < 0) product ^= b
  return product
}

function timesX(crc: number): number {
  return (crc >>> 1) ^ (0xedb88320 & -(crc & 1))
}

function formatCrc(crc: number): string {
  return (~crc >>> 0).toString(36).padStart(7, '0')
}
