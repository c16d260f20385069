// Plays the ready modes, and counts the games that earn each feat. With `--save`, it also writes
// the shortest game that earned each, which the tests replay.
import { writeFileSync } from 'node:fs'
import { bestMove } from '@lines/coach'
import { createGame, encodeGame, legalMoves, makeMove, play } from '@lines/core'
import type { Cell, Game, Move, Position } from '@lines/core'
import { asked, featsOf, latestFeatsOf, type FeatId } from '../src/achievements/feats.js'
import { rankedModes, type ModeName } from '../src/model/modes.js'

type Player = (position: Position) => Move | null | undefined

const careless: Player = (position) => {
  const moves = legalMoves(position)
  return moves[(position.cellStream >>> 0) % moves.length]
}

/** Fills some cells with green balls, the first cell last. It gives up when it cannot go on. */
const builder =
  (...[last, ...others]: Cell[]): Player =>
  (position) => {
    const { board } = position
    const isInside = (cell: Cell): boolean => cell === last || others.includes(cell)
    const wanted = others.every((cell) => board[cell] === 'green') ? [last] : others
    const moves = legalMoves(position)
    const isGreen = ({ from }: Move): boolean => board[from] === 'green'
    return (
      moves.find((move) => isGreen(move) && !isInside(move.from) && wanted.includes(move.to)) ??
      moves.findLast((move) => !isGreen(move) && isInside(move.from) && !isInside(move.to)) ??
      moves.findLast((move) => !isInside(move.from) && !isInside(move.to))
    )
  }

/** A move that clears a group itself, if there is one. */
const clearing: Player = (position) =>
  legalMoves(position).find((move) => {
    const turn = play(position, move)
    return turn.ok && turn.events[1]?.type === 'clear'
  })

/** Moves at random, but clears if it can when the board is nearly full. */
const lastMinute: Player = (position) =>
  (position.board.filter((color) => !color).length <= asked.rescue && clearing(position)) ||
  careless(position)

// In Blitz, 90 moves are one every two seconds.
const trials: [name: string, mode: ModeName, player: Player, games: number, turns: number][] = [
  ['coach', 'standard', bestMove, 4, 250],
  ['coach', 'levels', bestMove, 3, 160],
  ['coach', 'blitz', bestMove, 3, 90],
  ['coach', 'sprint', bestMove, 8, 30],
  ['last minute', 'blitz', lastMinute, 300, 60],
  ['careless', 'standard', careless, 100, 100],
  ['row builder', 'lines95', builder(4, 0, 1, 2, 3, 5, 6, 7, 8), 30, 30],
  ['corner builder', 'lines95', builder(20, 21, 22, 23, 24, 29, 38, 47, 56), 30, 30],
  ['square builder', 'squares', builder(9, 0, 1, 2, 8, 10), 30, 30],
  ['block builder', 'blocks', builder(4, 0, 1, 2, 3, 5, 6, 7, 15), 30, 30],
]

const shortest = new Map<FeatId, Game>()
for (const [name, mode, player, games, turns] of trials) {
  const { rules } = rankedModes.find((each) => each.name === mode)!
  const counts: Partial<Record<FeatId, number>> = {}
  const scores = []
  for (let seed = 0; seed < games; seed++) {
    let game = createGame({ rules, seed })
    while (!game.position.over && game.position.turn < turns) {
      const move = player(game.position)
      if (!move) break
      game = makeMove(game, move)
      for (const id of latestFeatsOf(game))
        if (game.position.turn < (shortest.get(id)?.position.turn ?? Infinity))
          shortest.set(id, game)
    }
    scores.push(game.position.score)
    for (const id of featsOf(game)) counts[id] = (counts[id] ?? 0) + 1
  }
  console.log(`${name}, ${games} games of ${mode}, best ${Math.max(...scores)}:`, counts)
}

if (process.argv.includes('--save')) {
  const records = Object.fromEntries([...shortest].map(([id, game]) => [id, encodeGame(game)]))
  const file = new URL('../test/samples/feats.json', import.meta.url)
  writeFileSync(file, `${JSON.stringify(records, null, 2)}\n`)
}
