// A player's past, as the documents of a profile.
import { createGame, makeMove } from '@lines/core'
import { stages } from '@lines/puzzles/journey'
import { randomGame } from 'lines-testing/games'
import { branchOf, documentOf, resultOf } from '../../react/src/places/gameDocuments.js'

export const stageNamed = (id) => stages.find((stage) => stage.id === id)

/** A stage after the first moves of its solution, or all of them. */
export const solved = (stage, moves = Infinity) =>
  stage.solution.slice(0, moves).reduce(makeMove, createGame(stage.options))

/** A game as its board would have saved it at some time. */
export function played(game, mode, playedAt, fields = {}) {
  const result = game.position.over && { result: resultOf(game, fields.hinted ?? false) }
  const branch = branchOf(game, { writes: { a: 1 }, playedAt, editedAt: playedAt, ...result })
  return documentOf(game, branch, { id: `game/${mode}-${playedAt}`, mode, ...fields })
}

export const wonStage = (stage, playedAt = 1, fields = {}) =>
  played(solved(stage), `stage/${stage.id}`, playedAt, { ranked: false, ...fields })

export const dailyOf = (day, game = randomGame({ seed: `daily ${day}` })) =>
  played(game, 'daily', Date.parse(`${day}T12:00Z`), { day, late: false })

export const setting = (name, value) => ({ id: `setting/${name}`, version: 1, value, editedAt: 1 })
