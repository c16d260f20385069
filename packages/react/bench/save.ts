// What saving costs as a game grows: `pnpm bench:save`. It times a move with its save, and an idle
// tab as it follows that move, over storage in memory.
import { createGame, encodeGame, legalMoves, play } from '@lines/core'
import { createLinesStore } from '@lines/react'
import { dice, endless } from '../../core/test/games.js'
import { createDisk } from '../test/disk.js'

const LENGTHS = [500, 5_000, 50_000]
const MOVES = 100
const roll = dice()

function anyMove(position) {
  const moves = legalMoves(position)
  return moves[roll(moves.length)]
}

function recordOf(turns) {
  const opening = createGame({ rules: endless, seed: 1 })
  const moves = []
  let { position } = opening
  while (position.turn < turns) {
    moves.push(anyMove(position))
    position = play(position, moves.at(-1)).position
  }
  return encodeGame({ ...opening, moves, position })
}

function twoTabs(turns) {
  const disk = createDisk({ k: JSON.stringify({ version: 1, game: recordOf(turns) }) })
  const [busy, idle] = [0, 1].map(() => createLinesStore({ storageKey: 'k', storage: disk.tab() }))
  busy.connect()
  idle.connect()
  return { turns, busy, idle, moving: [], following: [] }
}

function time(step) {
  const start = performance.now()
  step()
  return performance.now() - start
}

// The games take turns, so each meets the same warmth of the engine and load of the machine.
const games = LENGTHS.map(twoTabs)
for (let i = 0; i < 2 * MOVES; i++)
  for (const { busy, idle, moving, following } of games) {
    const move = anyMove(busy.getState().game.position)
    const moveTime = time(() => busy.getState().makeMove(move))
    // A real second tab has a heap of its own, so it joins only when the moves have been timed.
    if (i < MOVES) moving.push(moveTime)
    else following.push(time(() => idle.getState().pick(null)))
  }
if (games.some(({ turns, idle }) => idle.getState().game.position.turn !== turns + 2 * MOVES))
  throw new Error('A tab did not follow.')

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1]
console.table(
  games.map(({ turns, moving, following }) => ({
    turns,
    'a move, ms': +median(moving).toFixed(2),
    'to the shortest': +(median(moving) / median(games[0].moving)).toFixed(1),
    'an idle tab, ms': +median(following).toFixed(2),
  })),
)
