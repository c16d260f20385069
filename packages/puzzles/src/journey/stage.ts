import type { GameOptions, Goal, Move, Rules } from '@lines/core'

/** A chapter of the Journey, named for what it brings in. */
export type StageChapter = 'points' | 'walls' | 'marks' | 'stones' | 'wilds' | 'together'

/** A designed game with a goal, a turn limit and a fixed seed. */
export interface Stage {
  /** Such as `walls-3`. It names the same board and stars in every release. */
  readonly id: string
  readonly chapter: StageChapter
  /** Starts the stage. Its rules are whole, with a `goal` and a `turnLimit`. */
  readonly options: GameOptions & { readonly rules: Rules; readonly seed: string }
  /** The most turns that earn two stars, and three. */
  readonly stars: readonly [two: number, three: number]
  /** One way to earn three stars. */
  readonly solution: readonly Move[]
}

/** What is drawn by eye: a stage's goal, and those of its rules that not every stage has. */
export interface Design extends Partial<Omit<Rules, 'points' | 'turnLimit'>> {
  readonly goal: Goal
  readonly points?: Partial<Rules['points']>
}

/** What the tuner finds for a design. The solution is in core's notation. */
export type Tuning = readonly [
  seed: string,
  turnLimit: number,
  two: number,
  three: number,
  solution: string,
]

/** The stars of a win: one for any, and at most two after an undo or a hint. */
export function starsOf(stage: Stage, win: { turns: number; assisted: boolean }): 1 | 2 | 3 {
  const [two, three] = stage.stars
  if (win.turns <= three && !win.assisted) return 3
  return win.turns <= two ? 2 : 1
}
