import { colors, createPosition, freeCells, legalMoves, play } from '@lines/core'
import { clearGroups } from '@lines/core/kernel'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyRules, anySeed } from 'lines-testing/arbitraries'
import { dice, randomGame } from 'lines-testing/games'
import { allMoves } from '../search/shortlist.js'
import { pack } from './packed.js'
import { stateOf } from './state.js'
import { emptyAfterMove, playMove } from './turn.js'

/** Checks a position some random moves into a game, under any rules of modest size. */
function forAnyPosition(check) {
  const small = anyRules.filter((rules) => createPosition({ rules }).board.length < 150)
  fc.assert(
    fc.property(small, anySeed, fc.nat(25), (rules, seed, turns) => {
      const { position } = randomGame(
        { rules: typeof rules === 'string' ? rules : { ...rules, movesPerLevel: 0 }, seed },
        turns,
      )
      if (!position.over && position.movesLeft !== 1) check(position, stateOf(position))
    }),
    { seed: 1, numRuns: 300 },
  )
}

const boardOf = (cells) => [...cells.subarray(0, -1)].map((color) => colors[color - 1] ?? null)

test('an unbounded shortlist is core’s legal moves, with those that clear first', () => {
  forAnyPosition((position, state) => {
    const moves = legalMoves(position)
    const listed = allMoves(state)
    const clearing = moves.filter((move) => play(position, move).events[1]?.type === 'clear')
    const packed = (some) => some.map(({ from, to }) => pack(from, to)).sort()
    expect(listed.toSorted()).toEqual(packed(moves))
    expect(listed.slice(0, clearing.length).sort()).toEqual(packed(clearing))
  })
})

test('a move on the private board gives core’s board, once the same balls have fallen', () => {
  const seen = new Set()
  const roll = dice()
  forAnyPosition((position, state) => {
    const moves = legalMoves(position)
    for (let tries = 0; tries < 12; tries++) {
      const move = moves[roll(moves.length)]
      const { events, position: after } = play(position, move)
      const { cells, cleared, falling, points } = playMove(
        state,
        move.from,
        move.to,
        emptyAfterMove(state.grid),
      )
      const spawns = events.filter(({ type }) => type === 'spawn')
      expect(cleared).toBe(events[1]?.type === 'clear' ? events[1].cells.length : 0)
      if (cleared) expect(points).toBe(events[1].points)
      // The coach leaves out the refilling of an empty board, and balls that land in two stages.
      const inStages = falling.length > 0 && falling.length < state.spawn
      if (spawns.length > (cleared ? 0 : 1) || inStages) continue

      const fallen = falling.length ? spawns[0].balls : []
      expect(fallen.length).toBe(Math.min(falling.length, freeCells(position).length))
      for (const { cell, color } of fallen) cells[cell] = colors.indexOf(color) + 1
      clearGroups(state.grid, cells, fallen)
      expect(boardOf(cells)).toEqual(after.board)
      if (!falling.length) expect(points).toBe(after.score - position.score)
      seen.add(
        `${cleared ? 'cleared' : fallen.length ? 'fell' : 'previewed'}${events[2]?.type === 'clear' ? ', and cleared' : ''}`,
      )
    }
  })
  expect([...seen].sort()).toEqual([
    'cleared',
    'fell',
    'fell, and cleared',
    'previewed',
    'previewed, and cleared',
  ])
})

test('a ball whose previewed cell is taken is left falling', () => {
  const position = createPosition({ rules: 'lines98', seed: 1 })
  const [taken] = position.next
  const state = stateOf(position)
  const { falling } = playMove(
    state,
    position.board.findIndex(Boolean),
    taken.cell,
    emptyAfterMove(state.grid),
  )
  expect(falling).toEqual([colors.indexOf(taken.color) + 1])
})
