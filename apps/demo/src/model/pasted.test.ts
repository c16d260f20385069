import { encodeGame, formatGame } from '@lines/core'
import { expect, test } from 'vitest'
import { finishedGames } from '../../test/games.js'
import { addressIn, mendAddress } from './pasted.js'
import { challengeAddress, challengePath, parseRoute } from './routes.js'

const [game] = finishedGames(1)
const site = 'https://example.com/lines/#/'
const dressings = [
  (link) => link,
  (link) => `${link} can you beat it?`,
  (link) => `Look: ${link}.`,
  (link) => `<${link}>`,
  (link) => `"${link}"`,
  (link) => `[game](${link})`,
  (link) => `${link}。`,
  (link) => `${link}?utm_source=chat`,
  (link) => link.replace(/#.*/, (hash) => hash.replaceAll('/', '%2F').replaceAll('-', '%2D')),
]

test.each([
  `game/${encodeGame(game)}`,
  challengeAddress(game),
  challengePath(game, 40),
  'daily',
  'custom/classic+width=12',
])('the link to %s opens the same however it was sent', (address) => {
  for (const dress of dressings)
    expect(parseRoute(addressIn(dress(site + address)).address)).toEqual(parseRoute(address))
})

test('an address whose game chat has touched is mended, or says what happened to it', () => {
  const address = challengePath(game, 40)
  expect(mendAddress(address.replace('L1-', 'L1-%E2%80%8B'))).toEqual({ address })
  expect(mendAddress(address.toLowerCase()).detail).toMatch(/case/)
})

test('a challenge that mail has wrapped stays a challenge', () => {
  const wrapped = (site + challengeAddress(game)).replace(/.{50}/g, '$&\r\n> ')
  expect(parseRoute(addressIn(wrapped).address).mode.target).toBe(game.position.score)
})

test('a record outranks a link beside it, even when it is damaged', () => {
  expect(addressIn(`${site}daily\n${formatGame(game)}`)).toEqual({
    address: `game/${encodeGame(game)}`,
  })
  expect(addressIn(`${site}daily\n${formatGame(game)} a1-a1`).reason).toBe('badRecord')
})

test.each([
  [`${site}${challengePath(game, 40).replace('/40', '')}`, 'badTarget'],
  [`${site}custom/classic+width=99`, 'badRules'],
  ['hello', 'badRecord'],
  [' '.repeat(6e6), 'badRecord'],
])('refusal %#', (text, reason) => {
  expect(addressIn(text).reason).toBe(reason)
})
