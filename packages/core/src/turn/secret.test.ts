import * as core from '@lines/core'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { secretSeed } from 'lines-testing/arbitraries'
import { dice, randomGame } from 'lines-testing/games'
import { nodeKeystreamWord } from '../../test/reference.js'
import { keystreamWord } from './chacha.js'

const rules = { preset: 'classic', secret: true } as const
const seed = '0123456789abcdef'.repeat(4)

afterEach(() => vi.restoreAllMocks())

test('the generator is Node’s ChaCha20, in whatever order its words are asked for', () => {
  const place = fc.oneof(fc.nat(40), fc.integer({ min: 2 ** 31 - 20, max: 2 ** 36 - 1 }))
  const asks = fc.array(fc.tuple(fc.nat(1), fc.nat(1), place), { minLength: 20 })
  const property = fc.property(fc.tuple(secretSeed, secretSeed), asks, (keys, asks) => {
    for (const [which, stream, index] of asks) {
      const expected = Number(nodeKeystreamWord(keys[which], stream, index))
      expect(keystreamWord(keys[which], stream, index)).toBe(expected)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})

test('a position counts its draws, and holds nothing else of the generator', () => {
  const { position } = core.createGame({ rules, seed })
  // Five balls open the game, and three are in the preview.
  expect(position).toMatchObject({ colorStream: 8, cellStream: 5 })
})

test('with no seed, one comes from the cryptographic source', () => {
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes: any) => bytes.map((_, i) => i * 8))
  expect(core.createGame({ rules }).start.seed).toBe(
    '0008101820283038404850586068707880889098a0a8b0b8c0c8d0d8e0e8f0f8',
  )
})

test.each(['2026-12-25', 42, seed.slice(1), `${seed}0`, `${seed.slice(1)}g`])(
  'the seed %j is refused',
  (seed) => {
    expect(core.checkOptions({ rules, seed })).toMatchObject({
      code: 'bad-seed',
      message: 'seed must be 64 hexadecimal digits when secret is true. Leave it out to draw one.',
    })
  },
)

test('a seed in capitals is the same seed', () => {
  expect(core.createGame({ rules, seed: ` ${seed.toUpperCase()}\n` })).toEqual(
    core.createGame({ rules, seed }),
  )
})

test('two players of one seed get the same colours', () => {
  const dealt = (roll) => {
    const game = randomGame({ rules, seed }, 15, roll)
    return [...core.turns(game)].flatMap(({ events }) => events.flatMap(({ balls }) => balls ?? []))
  }
  const [one, other] = [dealt(dice(1)), dealt(dice(2))]
  expect(one.map((ball) => ball.color)).toEqual(other.map((ball) => ball.color))
  expect(one).not.toEqual(other)
})

test('undo does not roll again', () => {
  const game = randomGame({ rules, seed }, 5)
  expect(core.makeMove(core.undo(game), game.moves[4]).position).toEqual(game.position)
})

test('no view and no refusal holds any of the seed', () => {
  const game = randomGame({ rules, seed }, 3)
  const damaged = core.formatGame(game).replace('moves:', 'moves: a1-a1')
  const told = [
    core.publicView(game),
    core.parseGame(damaged).message,
    core.verifyGame(core.encodeGame(core.createGame({ rules })), { rules, seed }).message,
  ]
  expect(told).not.toContain(undefined)
  expect(JSON.stringify(told)).not.toContain(seed.slice(0, 8))
})
