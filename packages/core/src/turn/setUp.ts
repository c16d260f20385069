// What a game starts from, before chance has its say: the map's pieces, and any set-up board.
import { coordsOf, isFree, type Layout } from '../board/board.js'
import { formatCell, readBoard, WILD_INITIAL } from '../board/notation.js'
import { WILD } from '../kernel/cells.js'
import { findGroup } from '../kernel/shapes.js'
import { cellsWith, isWall } from '../rules/map.js'
import { checkRows, readRows } from '../rules/rows.js'
import { colors, groupSize, type Color, type Rules } from '../rules/rules.js'
import { refuse, refuseValue } from '../rules/values.js'
import { ballsOn, openDraft, withPieceFields, type PieceFields, type Draft } from './draft.js'
import { meetsGoal } from './outcome.js'

/** The layout that a game starts from. Without a set-up board, it holds no ball yet. */
export function layoutOf(rules: Rules, text?: string): Layout & PieceFields {
  const { wildEvery, hammers: hammer = 0, bombs: bomb = 0 } = rules
  const [stones, marks] = [cellsWith(rules, 's'), cellsWith(rules, 'm')]
  const { board, wilds } = text
    ? readBoard(text)
    : { board: Array<Color | null>(rules.width * rules.height).fill(null), wilds: [] }
  return withPieceFields(
    { rules, board },
    {
      stones: stones.length ? stones : undefined,
      marks: marks.length ? marks : undefined,
      wilds: wildEvery || wilds.length ? wilds : undefined,
      spawned: wildEvery && 0,
      tools: hammer || bomb ? { hammer, bomb } : undefined,
    },
  )
}

/** Refuses rules under which no opening could be dealt. */
export function checkOpening(rules: Rules): void {
  const { opening, spawn, map, width } = rules
  if (!spawn && opening < groupSize(rules))
    refuseValue('opening', opening, `at least ${groupSize(rules)} when spawn is 0`)
  if (!map) return
  const isFloor = (at: number): boolean => map[at] === '.' || map[at] === 'm'
  let floor = 0
  let hasPair = false
  // The cell below another is one row and its "/" further on.
  for (let at = 0; at < map.length; at++) {
    if (!isFloor(at)) continue
    floor++
    hasPair ||= isFloor(at + 1) || isFloor(at + width + 1)
  }
  if (floor < 2 * opening)
    refuse(
      'map',
      `The map has ${floor} cells of floor, but an opening of ${opening} needs ${2 * opening}.`,
      { fault: { kind: 'floor', has: floor, needs: 2 * opening } },
    )
  if (!hasPair)
    refuse('map', 'The map has no two cells of floor side by side, so no ball could move.', {
      fault: { kind: 'apart' },
    })
}

/** An untrusted set-up board in its one normal form. */
export function resolveBoard(rules: Rules, input: unknown): string {
  const rows = readRows('board', input)
  const initials = colors.slice(0, rules.colorCount).map((color) => color[0])
  const allowed = ['.', ...initials, WILD_INITIAL].join('')
  checkRows('board', rows, rules, new RegExp(`[^${allowed}]`, 'u'), allowed)
  const text = rows.join('\n')
  const layout = layoutOf(rules, text)
  checkFloor(layout)
  const draft = openDraft(layout)
  if (!ballsOn(draft).length) refuse('board', 'The board holds no ball.')
  checkAtRest(draft)
  const { goal } = rules
  if (goal && 'clear' in goal && meetsGoal(draft))
    refuse('board', `The board holds no ${goal.clear} ball, so it already meets its goal.`)
  return text
}

function checkFloor({ rules, board }: Layout): void {
  const bare = layoutOf(rules)
  const cell = board.findIndex((color, at) => color && !isFree(bare, at))
  if (cell < 0) return
  const row = coordsOf(rules, cell).row + 1
  const piece = isWall(rules, cell) ? 'wall' : 'stone'
  refuse(
    'board',
    `Row ${row} of the board has a ball on ${formatCell(rules, cell)}, where the map has a ${piece}.`,
  )
}

/** Every group has a ball that is not wild, so the wilds need no look of their own. */
function checkAtRest(draft: Draft): void {
  const { rules, grid, board } = draft
  for (const { cell } of ballsOn(draft))
    if (board[cell] !== WILD && findGroup(grid, board, cell))
      refuse(
        'board',
        `The board holds a finished ${grid.shape.slice(0, -1)} at ${formatCell(rules, cell)}.`,
      )
}
