const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'

/** Packs numbers into URL-safe characters of six bits each, highest bit first. */
export interface BitWriter {
  /** Writes a number in exactly `width` bits, at most 24. */
  bits: (value: number, width: number) => void
  /** Writes any whole number: five bits a character, lowest first, and 32 added while more follow. */
  number: (value: number) => void
  /** Fills the last character with zeros, and returns them all. */
  end: () => string
}

/** Reads what a `BitWriter` wrote. Past the end it reads zeros. */
export interface BitReader {
  bits: (width: number) => number
  number: () => number
  /** How many bits are still unread; negative once it has read past the end. */
  left: () => number
}

/** A writer with nothing in it. */
export function bitWriter(): BitWriter {
  let text = ''
  let held = 0
  let count = 0
  const bits = (value: number, width: number): void => {
    held = (held << width) | value
    for (count += width; count >= 6;) text += ALPHABET[(held >> (count -= 6)) & 63]
  }
  return {
    bits,
    number(value) {
      for (; value > 31; value = Math.floor(value / 32)) bits(32 + (value % 32), 6)
      bits(value, 6)
    },
    end() {
      bits(0, 5)
      return text
    },
  }
}

/** A reader at the start of `text`. */
export function bitReader(text: string): BitReader {
  let index = 0
  let held = 0
  let count = 0
  const bits = (width: number): number => {
    for (; count < width; count += 6) held = (held << 6) | ALPHABET.indexOf(text[index++] ?? 'A')
    return (held >> (count -= width)) & ((1 << width) - 1)
  }
  return {
    bits,
    number() {
      let value = 0
      for (let scale = 1; ; scale *= 32) {
        const digit = bits(6)
        value += (digit % 32) * scale
        if (digit < 32) return value
      }
    },
    left: () => (text.length - index) * 6 + count,
  }
}
