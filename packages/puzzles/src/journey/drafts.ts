import { parseMove, type Move, type Rules } from '@lines/core'
import { resolveRules } from '@lines/core/kernel'
import { marks } from './chapters/marks.js'
import { points } from './chapters/points.js'
import { stones } from './chapters/stones.js'
import { together } from './chapters/together.js'
import { walls } from './chapters/walls.js'
import { wilds } from './chapters/wilds.js'
import type { Design, Stage, StageChapter, Tuning } from './stage.js'

/** A stage before it is tuned: its rules have no turn limit, and it has no seed. */
export interface Draft {
  readonly id: string
  readonly chapter: StageChapter
  /** Its place in the chapter, from 1. */
  readonly number: number
  readonly rules: Rules
}

const chapters: Record<StageChapter, readonly Design[]> = {
  points,
  walls,
  marks,
  stones,
  wilds,
  together,
}

/** Every design, in the order of play. */
export const drafts: readonly Draft[] = (Object.keys(chapters) as StageChapter[]).flatMap(
  (chapter) =>
    chapters[chapter].map((design, i) => ({
      id: `${chapter}-${i + 1}`,
      chapter,
      number: i + 1,
      rules: rulesOf(design),
    })),
)

/** The stage that a draft and its tuning make. */
export function toStage({ id, chapter, rules }: Draft, tuning: Tuning): Stage {
  const [seed, turnLimit, two, three, moves] = tuning
  return {
    id,
    chapter,
    options: { rules: { ...rules, turnLimit }, seed },
    stars: [two, three],
    solution: moves.split(' ').map((word) => readMove(rules, word)),
  }
}

/** Unless its design says otherwise, a stage has diagonals, a preview of cells and a point a ball. */
function rulesOf(design: Design): Rules {
  const points = { line: design.lineLength ?? 5, perExtra: 1, perExtraSquared: 0, ...design.points }
  return resolveRules({ preset: 'lines98', ...design, points })
}

function readMove(rules: Rules, word: string): Move {
  const read = parseMove(rules, word)
  if (!read.ok) throw new RangeError(read.message)
  return read.move
}
