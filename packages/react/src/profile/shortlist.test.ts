import { createGame } from '@lines/core'
import type { GameDocument } from '@lines/core/profile'
import { expect, test } from 'vitest'
import { branchOf, documentOf } from '../places/gameDocuments.js'
import type { Row } from './copy.js'
import { createShortlist } from './shortlist.js'

test('the shortlist keeps the open games and the two best, as they change', () => {
  const game = createGame({ seed: 'shortlist' })
  const rows = new Map<string, Row>()
  const shortlist = createShortlist(() => rows)
  function put(name: string, fields: Partial<GameDocument>, state: 'open' | 'left' = 'left'): void {
    const id = `game/${name}`
    const document = documentOf(game, branchOf(game, { writes: {}, state }), { id, ...fields })
    rows.set(id, { id, document })
    shortlist.note([document])
  }
  const listed = (mode = ''): string[] =>
    shortlist
      .of(mode)
      .map(({ id }) => id.slice('game/'.length))
      .sort()

  for (const best of [20, 40, 10, 30]) put(String(best), { best })
  put('open', {}, 'open')
  expect([listed(), listed('other')]).toEqual([['30', '40', 'open'], []])
  put('40', { best: 40, ranked: false })
  expect(listed()).toEqual(['20', '30', 'open'])
  put('30', { best: 30, mode: 'other' })
  expect([listed(), listed('other')]).toEqual([['10', '20', 'open'], ['30']])
  put('50', { best: 50 })
  expect(listed()).toContain('50')
})
