import { crc32 } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checksum, EMPTY_TAIL, extendTail } from './checksum.js'

test("a text has zlib's CRC-32, however it is cut into a head and pieces of a tail", () => {
  const property = fc.property(fc.string(), fc.array(fc.string()), (head, pieces) => {
    const expected = crc32(head + pieces.join(''))
    expect(parseInt(checksum(head, pieces.reduce(extendTail, EMPTY_TAIL)), 36)).toBe(expected)
  })
  fc.assert(property, { seed: 1 })
})
