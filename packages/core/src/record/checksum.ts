const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz'

/** The CRC-32 of ASCII text as seven base-36 digits. It catches every wrong or swapped character. */
export function checksum(text: string): string {
  let crc = -1
  for (let i = 0; i < text.length; i++) crc = addToCrc(crc, text.charCodeAt(i))
  return formatCrc(crc)
}

/** The shortest start of `text` that ends in its own checksum, if there is one. */
export function checkedStart(text: string): string | undefined {
  let crc = -1
  for (let end = 8; end <= text.length; end++) {
    crc = addToCrc(crc, text.charCodeAt(end - 8))
    // Comparing the last digit first spares making two strings at every character.
    const mayEnd = DIGITS.charCodeAt((~crc >>> 0) % 36) === text.charCodeAt(end - 1)
    if (mayEnd && text.endsWith(formatCrc(crc), end)) return text.slice(0, end)
  }
  return undefined
}

// What each value of a CRC's lowest byte adds to it when one more byte is read.
const BYTE_TABLE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1))
  return crc
})

function addToCrc(crc: number, byte: number): number {
  return (crc >>> 8) ^ BYTE_TABLE[(crc ^ byte) & 255]!
}

function formatCrc(crc: number): string {
  return (~crc >>> 0).toString(36).padStart(7, '0')
}
