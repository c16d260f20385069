import { encodeGame, formatGame, seek } from '@lines/core'
import { describe, expect, test } from 'vitest'
import { finishedGames } from '../../test/games.js'
import { addressIn, mendAddress } from './pasted.js'
import { challengeAddress, challengePath, parseRoute } from '../model/routes.js'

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
  expect(mendAddress(address.replace('L1-', 'L1%E2%80%93'))).toEqual({ address })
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
  [`${site}daily\n/2026-12-2`, 'noSuchPage'],
  [`${site}daily/\n2026-12-2`, 'noSuchPage'],
  [`${site}custom/classic\n+width=99`, 'badRules'],
  [`${site}custom/classic width=12`, 'badRules'],
  [`${site}${challengePath(game, 12)} 50`, 'unclearLink'],
  [`${site}${challengePath(game, 12)}\n50 of us have tried`, 'unclearLink'],
  [`[${site}${challengePath(game, 12)}…](${site}${challengePath(game, 1250)})`, 'unclearLink'],
  [`${site}daily/2026-12-25 or ${site}daily/2026-12-26`, 'unclearLink'],
  [`${site}game/${encodeGame(game)} or ${site}game/${encodeGame(seek(game, 1))}`, 'badRecord'],
  [`${site}nowhere${'\na'.repeat(2e5)}`, 'noSuchPage'],
  ['#/a '.repeat(2e5), 'noSuchPage'],
  ['hello', 'badRecord'],
  [' '.repeat(6e6), 'badRecord'],
])('refusal %#', (text, reason) => {
  expect(addressIn(text).reason).toBe(reason)
})

describe.each([
  challengePath(game, 1250),
  challengeAddress(game),
  `review/${encodeGame(game)}/12`,
  'daily',
  'daily/2026-12-25',
  'puzzle/order-12',
  'calendar/puzzles/2027-01',
  'custom/classic+width=12+points=10,0,25+turnLimit=100',
])('the link to %s', (address) => {
  const opened = (text) => parseRoute(addressIn(text).address ?? '')
  const meant = parseRoute(address)

  test.each(['\n', '\r\n> '])('opens the same wherever %j breaks it', (gap) => {
    for (let at = 0; at < address.length; at++) {
      const text = `${site}${address.slice(0, at)}${gap}${address.slice(at)}${gap}Thanks${gap}Ann`
      expect(opened(text), text).toEqual(meant)
    }
  })

  test.each(['\nCan you beat it?', '.\n50 of us have', '\n\n50', '\n-- \nAnn', '\n1st try'])(
    'takes nothing from %j',
    (below) => {
      expect(opened(site + address + below)).toEqual(meant)
    },
  )
})

test('a link survives a soft break of mail, and a date below it', () => {
  const address = challengeAddress(game)
  expect(addressIn(`${site}daily=\r\n/2026-12-25`)).toEqual({ address: 'daily/2026-12-25' })
  expect(addressIn(`${site}${address}\n12/25`)).toEqual({ address })
})

test('an address past the limit is refused, and a record that is longer still opens', () => {
  const address = `game/${encodeGame(game)}`
  expect(mendAddress(address.padEnd(1_000_000))).toHaveProperty('address')
  expect(mendAddress(address.padEnd(1_000_001))).toEqual({
    reason: 'badRecord',
    detail: 'The link has more than 1000000 characters.',
  })
  expect(addressIn(formatGame(game).padEnd(2_000_000))).toEqual({ address })
})

test('a link with a map is found in a sentence, and wherever mail breaks it', () => {
  const address = 'custom/standard+map=' + Array(8).fill('oxoomoso').join('-')
  expect(addressIn(`Try https://a.example/#/${address} so good`)).toEqual({ address })
  for (let at = address.indexOf('=') + 1; at < address.length; at++)
    expect(addressIn(`https://a.example/#/${address.slice(0, at)}\n${address.slice(at)}`)).toEqual({
      address,
    })
})
