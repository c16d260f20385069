import { PassThrough } from 'node:stream'
import { afterEach, expect, test, vi } from 'vitest'
import { readKeys } from './keys.js'

afterEach(() => vi.restoreAllMocks())

function keyboard() {
  const input = new PassThrough()
  const keys = []
  readKeys(input, (name) => keys.push(name))
  return { keys, type: (text) => input.emit('data', Buffer.from(text)) }
}

test.each([
  ['\x1b[D\x1bOA\r H', 'left up return space h'],
  ['\x1b\r', 'escape return'],
  ['\x1bр', 'escape h'],
  ['\x0e\x15', 'ctrl+n ctrl+u'],
  ['ргкзтнЙก', 'h u r p n y q ก'],
  ['u\x1b[200~any quux\r\x03\x1b[201~r', 'u paste r'],
])('%j is %s', (text, names) => {
  const { keys, type } = keyboard()
  type(text)
  expect(keys.join(' ')).toBe(names)
})

test('Escape is heard before a quarter of a second’s timer', async () => {
  const { keys, type } = keyboard()
  type('\x1b')
  await new Promise((done) => setTimeout(done, 250))
  expect(keys).toEqual(['escape'])
})

test('a paste that never ends gives the keyboard back', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0)
  const { keys, type } = keyboard()
  type('\x1b[200~u')
  now.mockReturnValue(2000)
  type('q')
  expect(keys).toEqual(['paste', 'q'])
})
