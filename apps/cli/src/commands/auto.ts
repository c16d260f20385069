import { createHash } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { bestMove } from '@lines/coach'
import {
  checkOptions,
  createGame,
  expire,
  formatGame,
  impasseOf,
  play,
  type Game,
  type GameOptions,
  type Move,
} from '@lines/core'
import { readArgs, readCount, readStart, startFlags } from '../args.js'
import { MOST_MOVES } from '../limit.js'
import { writeNumbered } from '../numbered.js'
import { outputFailure, reasonOf, some, summarize, UsageError } from '../output.js'
import { openProgress } from '../progress.js'

const flags = {
  ...startFlags,
  games: { type: 'string', default: '1' },
  cap: { type: 'string', default: '5000' },
  out: { type: 'string' },
} as const

/** `lines auto`: the coach plays games, and each result is printed. */
export async function auto(args: string[]): Promise<number> {
  const { values } = readArgs(args, flags, 0, 0)
  const games = readCount('games', values.games, 1)
  const cap = readCount('cap', values.cap, 1)
  if (cap > MOST_MOVES)
    throw new UsageError(`--cap is ${cap}, but a record holds at most ${MOST_MOVES} moves.`)
  const start = readStart(values)
  if (!checkOptions(nthStart(start, games)).ok)
    throw new UsageError('--seed is too long to add a game’s number to.')
  if (values.out !== undefined)
    inFolder(values.out, () => mkdirSync(values.out!, { recursive: true }))

  const progress = openProgress()
  const total = { score: 0, turns: 0 }
  for (let number = 1; number <= games; number++) {
    const game = playOut(createGame(nthStart(start, number)), cap, (turn) =>
      progress.show((number - 1 + turn / cap) / games, `game ${number} of ${games}, turn ${turn}`),
    )
    progress.clear()
    console.log(
      `${values.out === undefined ? `game ${number}` : save(values.out, game)}: ${summarize(game)}`,
    )
    if (await outputFailure()) return 0
    total.score += game.position.score
    total.turns += game.position.turn
  }
  if (games > 1)
    console.log(
      `mean of ${some(games, 'game')}: score ${(total.score / games).toFixed(1)} in ${(total.turns / games).toFixed(1)} turns`,
    )
  return 0
}

/** How one game of a run starts. The first has the seed that was given. */
function nthStart(start: GameOptions, number: number): GameOptions {
  if (start.seed === undefined || number === 1) return start
  const seed = `${start.seed} ${number}`
  const checked = checkOptions(start)
  const isSecret = checked.ok && checked.options.rules.secret
  return { ...start, seed: isSecret ? createHash('sha256').update(seed).digest('hex') : seed }
}

/** Plays by position, because `makeMove` would copy the whole history at every turn. The result cannot be sought in. */
function playOut(start: Game, cap: number, onTurn: (turn: number) => void): Game {
  const moves: Move[] = []
  let { position } = start
  for (let move; position.turn < cap && !impasseOf(position) && (move = bestMove(position));) {
    const turn = play(position, move)
    if (!turn.ok) throw new Error(turn.message)
    moves.push(move)
    position = turn.position
    onTurn(position.turn)
  }
  const game = { ...start, moves, position }
  // The coach uses no tool, so it gives up where only one would help.
  return impasseOf(position) ? expire(game) : game
}

function save(folder: string, game: Game): string {
  return inFolder(folder, () => writeNumbered(join(folder, 'game.txt'), formatGame(game)))
}

function inFolder<T>(folder: string, write: () => T): T {
  try {
    return write()
  } catch (error) {
    throw new Error(`Records cannot be written to ${folder}: ${reasonOf(error)}`, { cause: error })
  }
}
