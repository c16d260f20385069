import { decodeGame, encodeGame, seek, startsFrom, type Game } from '@lines/core'
import { dailyPuzzle, puzzles, type Puzzle } from '@lines/puzzles'
import type { LinesSavedGame } from '@lines/react/profile'
import { dayBefore } from '../model/days.js'
import { onDay, optionsOf, type Mode } from '../model/modes.js'
import type { Offer } from '../model/offer.js'
import { codeOf } from '../model/puzzleRules.js'
import { modeAt, stageAt } from '../model/routes.js'

/** An unfinished game, with the page that plays it. */
export interface Place {
  game: Game
  address: string
  mode?: Mode
  puzzle?: Pick<Puzzle, 'options'>
  /** The id of its stage. */
  stage?: string
  day?: string
}

// The daily puzzles come round again after two years.
const PUZZLE_DAYS = 732

/** Where a saved game goes on. One that belongs to no page here goes on as practice. */
export function placeOf(saved: LinesSavedGame, today: string, offer: Offer): Place | undefined {
  const read = decodeGame(saved.record, { maxMoves: Infinity })
  if (!read.ok) return undefined
  const game = seek(read.game, saved.turns)
  const stage = stageAt(saved.mode, offer)
  if (stage) return { game, stage, address: saved.mode }
  const { day } = saved
  const mode = modeAt(saved.mode, offer)
  if (mode && startsFrom(game, optionsOf(onDay(mode, day ?? ''))))
    return { game, mode, day, address: day && day !== today ? `${mode.path}/${day}` : mode.address }
  const address = `practice/${encodeGame(game)}`
  return (
    (saved.mode === 'puzzle' && offer.has('puzzle') && puzzlePlace(game, today)) || {
      game,
      address,
      mode: modeAt(address),
    }
  )
}

function puzzlePlace(game: Game, today: string): Place {
  const board = game.start.board?.replaceAll('\n', '/')
  const isIt = ({ options }: Puzzle): boolean =>
    options.board?.replaceAll('\n', '/') === board && startsFrom(game, options)
  const puzzle = puzzles.find(isIt)
  if (puzzle) return { game, puzzle, address: `puzzle/${puzzle.id}` }
  for (let day = today, back = 0; back < PUZZLE_DAYS; day = dayBefore(day), back++)
    if (isIt(dailyPuzzle(day)))
      return { game, day, puzzle: dailyPuzzle(day), address: `puzzle/${day}` }
  return { game, puzzle: { options: game.start }, address: `puzzle/${codeOf(game.start)}` }
}
