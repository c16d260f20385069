import {
  colors,
  createPosition,
  freeCells,
  play,
  type Position,
  type RulesInput,
} from '@lines/core'
import { clearGroups } from '@lines/core/kernel'
import { fromOf, toOf, unpack } from '../src/board/packed.js'
import { stateOf } from '../src/board/state.js'
import { emptyAfterMove, playMove } from '../src/board/turn.js'
import { DISCOUNT, roomAfter, spawnCost } from '../src/judge.js'
import { describe, slots } from '../src/learned/features.js'
import { tilingOf } from '../src/learned/tiling.js'
import { learnedJudge } from '../src/learned/learned.js'
import type { Weights } from '../src/learned/value.js'
import { Lookahead } from '../src/search/lookahead.js'
import { shuffle, type Random } from '../src/search/random.js'
import type { Memory } from './memory.js'

const EPISODE = 128
const GLANCES = 10

// How much a target leans on what really followed, rather than on the next board's own value.
const LAMBDA = 0.3

/** A new game, on a seed that no benchmark uses. */
export function trainingGame(rules: RulesInput, random: Random): Position {
  return createPosition({ rules, seed: `training ${random(2 ** 32)}` })
}

/** The position with random balls added, for practice on boards that good play seldom reaches. */
export function crowded(position: Position, random: Random): Position {
  const { grid, cells, dealt } = stateOf(position)
  const room = Math.round((grid.size * (25 + random(26))) / 100)
  const free = freeCells(position).filter(
    (cell) => !position.next.some((ball) => ball.cell === cell),
  )
  const added = shuffle(free, random).slice(room)
  for (const cell of added) cells[cell] = 1 + random(dealt)
  clearGroups(
    grid,
    cells,
    added.map((cell) => ({ cell })),
  )
  return { ...position, board: position.board.map((_, cell) => colors[cells[cell]! - 1] ?? null) }
}

/** Plays on for a while at a glance, stores the board after each move with its TD(λ) target, and returns where it stopped. */
export function playEpisode(position: Position, weights: Weights, memory: Memory): Position {
  const { grid } = stateOf(position)
  const judge = learnedJudge(grid, weights)
  const after = emptyAfterMove(grid)
  const steps = []
  while (steps.length < EPISODE && !position.over) {
    const state = stateOf(position)
    const { move, danger } = new Lookahead(state, judge).options(GLANCES)[0]!
    playMove(state, fromOf(move), toOf(move), after)
    const index = memory.store(slots.subarray(0, describe(tilingOf(grid), state, after)))
    steps.push({
      index,
      danger: Math.min(danger, 1),
      cleared: after.cleared,
      room: roomAfter(after),
    })
    const turn = play(position, unpack(move))
    if (!turn.ok) throw new Error(`The coach chose an illegal move. ${turn.message}`)
    position = turn.position
  }

  const last = steps.pop()!
  let ahead = (memory.targets[last.index] = position.over ? 1 : last.danger)
  for (const { index, danger, cleared, room } of steps.reverse()) {
    const target = (memory.targets[index] = cleared ? ahead : spawnCost(room) + DISCOUNT * ahead)
    ahead = LAMBDA * target + (1 - LAMBDA) * danger
  }
  return position
}
