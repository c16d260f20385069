// A program written against release 0.1.0. It must compile in every later release: add to it, and
// change nothing that is here.
import * as coach from '@lines/coach'
import type { RankedMove, ReviewedMove, Verdict, View } from '@lines/coach'
import { createPosition, presets, type Game, type Move } from '@lines/core'

export const view: View = {
  rules: presets.standard,
  board: ['red', null],
  next: [{ color: 'blue', cell: null }],
  level: 1,
  movesLeft: null,
}
export const positionAsView: View = createPosition()
export const verdicts: Record<Verdict, number> = { best: 0, good: 1, slip: 2, blunder: 3 }
export const ranked: RankedMove = { move: { from: 0, to: 1 }, value: 1 }
export const readRanked = (r: RankedMove): { move: Move; value: number } => r
export const readReviewed = (
  r: ReviewedMove,
): {
  turn: number
  played: Move
  best: Move
  loss: number
  danger: number
  verdict: Verdict
} => r

export const released: {
  bestMove: (view: View) => Move | null
  rankMoves: (view: View) => RankedMove[]
  review: (game: Game) => Generator<ReviewedMove, void, undefined>
} = coach
