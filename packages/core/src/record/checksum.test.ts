import { crc32 } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checksum } from './checksum.js'

test("a text has zlib's CRC-32", () => {
  const property = fc.property(fc.string(), (text) => {
    expect(parseInt(checksum(text), 36)).toBe(crc32(text))
  })
  fc.assert(property, { seed: 1 })
})
