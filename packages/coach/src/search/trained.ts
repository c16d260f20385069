import type { Rules } from '@lines/core'
import { hasPieces, type State } from '../board/state.js'
import { MOST_LEARNED_CELLS } from '../learned/tiling.js'
import { learnedJudge } from '../learned/learned.js'
import { LINE } from '../learned/patterns.js'
import type { Weights } from '../learned/value.js'
import { noWeights, parseWeights } from '../learned/weightText.js'
import type { Effort, Searcher } from './search.js'
import classic from '../weights/classic.js'
import general from '../weights/general.js'
import levels from '../weights/levels.js'
import lines98 from '../weights/lines98.js'
import standard from '../weights/standard.js'

const GLANCE: Effort = {
  from: 0,
  glances: 24,
  contenders: 1,
  margin: 0,
  probes: 0,
  replies: 0,
  trust: 1,
}

// Where new balls land at random, much can only be learned by trying futures.
const DEEP: Effort = {
  from: 0,
  glances: 24,
  contenders: 12,
  margin: 0.15,
  probes: 72,
  replies: 3,
  trust: 5,
}
const STEADY: Effort = { ...DEEP, contenders: 10, probes: 40 }

// Where the preview shows the cells, a crowded board is rare, and worth all the time that calm ones save.
const RISING: Searcher['efforts'] = [
  { ...GLANCE, glances: 12 },
  { from: 0.042, glances: 16, contenders: 4, margin: 0.08, probes: 10, replies: 3, trust: 4 },
  { from: 0.054, glances: 32, contenders: 8, margin: 0.12, probes: 24, replies: 4, trust: 3 },
  { from: 0.072, glances: 48, contenders: 12, margin: 0.2, probes: 36, replies: 5, trust: 2 },
]

/** The trained search for surviving among lines, if there are weights for a state's rules. */
export function trainedFor(state: State): Searcher | undefined {
  const { rules, grid, dealt } = state
  if (!fitsWeights(rules) || hasPieces(state)) return undefined
  const blind = rules.diagonals || grid.size > 64 ? STEADY : DEEP
  return {
    judge: learnedJudge(grid, weightsOf(textFor(rules, dealt))),
    efforts: rules.preview === 'cells' ? RISING : [blind],
  }
}

/** Whether the weights were trained for rules like these. */
function fitsWeights({ width, height, lineLength, spawn, shape = 'lines' }: Rules): boolean {
  return (
    shape === 'lines' &&
    spawn >= 1 &&
    lineLength === LINE &&
    spawn <= 5 &&
    Math.min(width, height) >= LINE &&
    Math.max(width, height) <= 16 &&
    width * height <= MOST_LEARNED_CELLS
  )
}

/** The weights that were trained nearest to some rules. Points and openings do not matter to danger. */
function textFor({ width, height, diagonals, preview }: Rules, colorCount: number): string {
  const isSquare = (side: number): boolean => width === side && height === side
  if (isSquare(8) && !diagonals && preview === 'colors' && colorCount === 6) return standard
  if (isSquare(9) && diagonals && preview !== 'none' && (colorCount === 6 || colorCount === 7))
    return preview === 'cells' ? lines98 : classic
  if (isSquare(10) && diagonals && preview === 'cells' && colorCount === 8) return levels
  return general
}

const parsed = new Map<string, Weights>()

function weightsOf(text: string): Weights {
  if (!parsed.has(text))
    parsed.set(text, parseWeights(text, text === general ? noWeights() : weightsOf(general)))
  return parsed.get(text)!
}
