// Finds both streams of chance from public views alone, by trying every 32-bit state of each, and
// checks that they foretell the rest of the game. It is the figure in docs/leaderboard.md.
import { randomUUID } from 'node:crypto'
import { colors, createGame, legalMoves, makeMove, play, publicView } from '@lines/core'
import { drawCell, drawColor } from '../src/turn/chance.js'

const MOVES_SEEN = 3

let game = createGame({ rules: 'classic', seed: randomUUID() })
const views = [publicView(game)]
while (game.position.turn < MOVES_SEEN) {
  game = makeMove(game, legalMoves(game.position)[0])
  views.push(publicView(game))
}

// Each ball that landed, with the cells that were taken then: a draw of one of those is repeated.
const landings = []
const taken = new Set()
for (const event of views.flatMap((view) => view.events)) {
  if (event.type === 'move') taken.add(event.path.at(-1)).delete(event.path[0])
  if (event.type === 'clear') for (const cell of event.cells) taken.delete(cell)
  for (const ball of event.type === 'spawn' ? event.balls : []) {
    landings.push({ cell: ball.cell, color: ball.color, taken: new Set(taken) })
    taken.add(ball.cell)
  }
}
const seen = views.at(-1).position
const dealt = [...landings, ...seen.next].map(({ color }) => colors.indexOf(color))
const chance = { colorStream: 0, cellStream: 0 }

function dealsSeenColors(state) {
  chance.colorStream = state
  for (let i = 0; i < dealt.length; i++)
    if (drawColor(chance, seen.rules.colorCount) !== dealt[i]) return false
  return true
}

function landsOnSeenCells(state) {
  chance.cellStream = state
  for (let i = 0; i < landings.length; i++) {
    let cell = drawCell(chance, seen.board.length)
    while (i > 0 && landings[i].taken.has(cell)) cell = drawCell(chance, seen.board.length)
    if (cell !== landings[i].cell) return false
  }
  return true
}

/** Tries every state, so that the time is the worst case. Returns where the stream now stands. */
function search(stream, fits) {
  let found
  for (let high = 0; high < 0x10000; high++)
    for (let low = 0; low < 0x10000; low++) if (fits((high << 16) | low)) found = chance[stream]
  return found
}

const before = process.cpuUsage()
let guess = {
  ...seen,
  seed: 'unknown',
  colorStream: search('colorStream', dealsSeenColors),
  cellStream: search('cellStream', landsOnSeenCells),
}
const seconds = process.cpuUsage(before).user / 1e6

while (!game.position.over) {
  const move = legalMoves(game.position)[0]
  game = makeMove(game, move)
  guess = play(guess, move).position
  if (String(guess.board) !== String(game.position.board)) throw new Error('The guess was wrong.')
}
console.log(
  `After ${MOVES_SEEN} moves, ${seconds.toFixed(0)} s of CPU foretold the other ${game.position.turn - MOVES_SEEN}.`,
)
