// Times an idle tab as it follows one move of a long game, beside a replay of that game.
import { createGame, decodeGame, encodeGame, legalMoves, play } from '@lines/core'
import { createLinesStore } from '@lines/react'
import { dice, endless } from '../../core/test/games.js'
import { createDisk } from '../test/disk.js'

const TURNS = 50_000
const roll = dice()
const anyMove = (position) => {
  const moves = legalMoves(position)
  return moves[roll(moves.length)]
}
const opening = createGame({ rules: endless, seed: 1 })
const moves = []
let { position } = opening
while (position.turn < TURNS) {
  moves.push(anyMove(position))
  position = play(position, moves.at(-1)).position
}
const record = encodeGame({ ...opening, moves, position })

const disk = createDisk({ k: JSON.stringify({ version: 1, game: record }) })
const [busy, idle] = [0, 1].map(() => createLinesStore({ storageKey: 'k', storage: disk.tab() }))
busy.connect()
idle.connect()
const steps = {
  move: () => busy.getState().makeMove(anyMove(busy.getState().game.position)),
  follow: () => idle.getState().pick(null),
  replay: () => decodeGame(record),
}
const times = { move: [], follow: [], replay: [] }
for (let i = 0; i < 15; i++)
  for (const [name, step] of Object.entries(steps)) {
    const start = performance.now()
    step()
    times[name].push(performance.now() - start)
  }
if (idle.getState().game.position.turn !== TURNS + 15) throw new Error('The tab did not follow.')
for (const [name, list] of Object.entries(times))
  console.log(name, list.sort((a, b) => a - b)[7].toFixed(1), 'ms')
