// The time of a hint in each mode, the slowest move on awkward boards, and the time of a review: `pnpm -F coach bench:time`.
import { bestMove, hint, review } from '@lines/coach'
import { createGame, createPosition, formatRules, makeMove } from '@lines/core'
import { hastyMove, modes, playAtPace } from '../test/modes.js'
import { playOut } from '../test/players.js'

// The first row includes reading the weights and warming up.
for (const [name, rules] of Object.entries(modes)) {
  const times = []
  function timedHint(view) {
    const began = performance.now()
    const { move } = hint(view)
    times.push(performance.now() - began)
    return move
  }
  const start = { rules, seed: 'benchmark' }
  const hasty = playAtPace(hastyMove, start, 4, 60)
  const began = performance.now()
  review(hasty).next()
  const first = performance.now() - began
  playAtPace(timedHint, start, 3, 60)
  times.sort((a, b) => a - b)
  const [median, slowest] = [times[times.length >> 1], times.at(-1)].map(Math.round)
  console.log(
    `${name}: hint ${median} ms, slowest ${slowest}; first review result ${first.toFixed(0)}`,
  )
}

const large = { width: 26, height: 26, diagonals: true, colorCount: 8, spawn: 20, opening: 200 }
const awkward = [
  'standard',
  { width: 12, height: 12, diagonals: true, colorCount: 8, spawn: 5 },
  large,
  { ...large, lineLength: 13 },
  { ...large, lineLength: 3, opening: 338 },
]

for (const rules of awkward) {
  let slowest = 0
  function timed(position) {
    const began = performance.now()
    const move = bestMove(position)
    slowest = Math.max(slowest, performance.now() - began)
    return move
  }
  playOut(timed, { rules, seed: 'benchmark' }, 60)
  console.log(
    `slowest move, ${formatRules(createPosition({ rules }).rules)}: ${slowest.toFixed(0)} ms`,
  )
}

for (const rules of ['standard', 'classic', 'lines98']) {
  let game
  for (let seed = 0; game?.position.turn !== 200; seed++)
    for (
      game = createGame({ rules, seed: `benchmark ${seed}` });
      !game.position.over && game.position.turn < 200;
    )
      game = makeMove(game, bestMove(game.position))
  const began = performance.now()
  const { length } = [...review(game)]
  console.log(
    `review of ${length} moves, ${rules}: ${((performance.now() - began) / 1000).toFixed(1)} s`,
  )
}
