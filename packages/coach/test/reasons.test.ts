// Checks every reason of many moves against core, which shares no code with `explain`.
import { explain } from '@lines/coach'
import { createPosition, findPath, freeCells, play } from '@lines/core'
import { expect, test } from 'vitest'
import { dice, must } from 'lines-testing/games'
import { greedyMove, randomMove } from './players.js'

const MOVES = 300
const TYPES = ['blocks', 'breaks', 'builds', 'clears', 'frees', 'opens', 'seals']

const withBalls = (position, cells, color) => ({
  ...position,
  board: position.board.map((ball, cell) => (cells.includes(cell) ? color : ball)),
})

/** Whether a ball could roll from one empty cell to another. */
const joined = (position, a, b) =>
  a === b || findPath(withBalls(position, [a], 'red'), a, b) !== null

/** The cells that core clears when a ball arrives on `to`, from `from`. */
function clearedBy(position, from, to) {
  const [, event] = must(play(position, { from, to })).events
  return event?.type === 'clear' ? event.cells : []
}

/** Whether core clears these cells when they alone hold balls, and the last one rolls in. */
function isGroup(position, cells) {
  const empty = { ...position, board: position.board.map(() => null) }
  return cells.some((to) => {
    const rest = withBalls(
      empty,
      cells.filter((cell) => cell !== to),
      'red',
    )
    const from = [to - 1, to + 1, to - position.rules.width, to + position.rules.width].find(
      (cell) => rest.board[cell] === null && joined(rest, cell, to),
    )
    if (from === undefined) return false
    const cleared = clearedBy(withBalls(rest, [from], 'red'), from, to)
    return cells.every((cell) => cleared.includes(cell))
  })
}

/** Whether `missing` more balls on empty cells, one of them on `through` if it is given, finish a group with these. */
function canFinish(position, { cells, color, missing }, through?) {
  const { width, shape } = position.rules
  const distance = (a, b) => [
    Math.abs((a % width) - (b % width)),
    Math.abs(Math.floor(a / width) - Math.floor(b / width)),
  ]
  const touches = (group, cell) => group.some((other) => Math.max(...distance(cell, other)) === 1)
  // A growing block may take in other balls of its colour on its way.
  const usable = position.board.flatMap((ball, cell) =>
    ball === null || (shape === 'blocks' && ball === color) ? cell : [],
  )
  const seen = new Set()
  function grow(group, left) {
    const key = group.toSorted().join()
    if (seen.has(key)) return false
    seen.add(key)
    if (!left) return isGroup(position, group)
    return usable.some(
      (cell) => !group.includes(cell) && touches(group, cell) && grow([...group, cell], left - 1),
    )
  }
  if (through === undefined) return grow(cells, missing)
  return position.board[through] === null && grow([...cells, through], missing - 1)
}

/** The board once a ball of another colour has stepped out of the way, or nothing if it cannot move. */
function without(position, blocker, color) {
  const isStranger = ![null, color].includes(position.board[blocker])
  const canMove = () => freeCells(position).some((cell) => findPath(position, blocker, cell))
  return isStranger && canMove() ? withBalls(position, [blocker], null) : undefined
}

/** Whether a reason's balls can be finished once its blocker, if it has one, has left a cell that they need. */
function canFinishPast(position, reason, through?) {
  const { blocker, cells, color } = reason
  if (blocker === undefined) return canFinish(position, reason, through)
  const open = without(position, blocker, color)
  return (
    cells.length >= 3 &&
    open !== undefined &&
    canFinish(open, reason, through) &&
    canFinish(open, reason, blocker)
  )
}

/** The same for a bad reason, which does not name its blocker. That is never the ball that moves. */
const couldFinish = (position, reason, through, mover) =>
  [undefined, ...position.board.keys()].some(
    (blocker) => blocker !== mover && canFinishPast(position, { ...reason, blocker }, through),
  )

function check(before, move) {
  const { from, to } = move
  const own = before.board[from]
  const cleared = clearedBy(before, from, to)
  const arrived = withBalls(withBalls(before, [from], null), [to], own)
  const after = withBalls(arrived, cleared, null)
  const reasons = explain(before, move)
  const types = reasons.map(({ type }) => type)
  expect(new Set(types).size).toBe(types.length)
  expect(types[0] === 'clears' ? reasons[0].cells : []).toEqual(cleared)

  /** Whether some of these cells join another cell on the first board, and not on the second. */
  const parted = (cells, together, apart) => {
    const empty = freeCells(together).filter((cell) => apart.board[cell] === null)
    const [inside, outside] = [true, false].map((side) =>
      empty.filter((cell) => cells.includes(cell) === side),
    )
    return inside.some((a) => outside.some((b) => joined(together, a, b) && !joined(apart, a, b)))
  }
  const isWalledIn = (cells) =>
    freeCells(after).every(
      (other) => cells.includes(other) || !cells.some((cell) => joined(after, cell, other)),
    )
  const isAlone = (position, cell) =>
    freeCells(position).every((other) => other === cell || !joined(position, cell, other))
  const fillsHole = () => !cleared.length && isAlone(before, to) && !isAlone(after, from)
  const wereCutOff = (cells) =>
    cells.every((cell) => before.board[cell] === null) && parted(cells, after, before)

  for (const reason of reasons) {
    const { type, cells, color = null } = reason
    expect(cells.map((cell) => arrived.board[cell])).toEqual(cells.map(() => color))
    expect(cells.length).toBeGreaterThanOrEqual(color ? 2 : 1)
    expect(reason.blocker).not.toBe(to)
    const isTrue = {
      clears: () => color === own,
      builds: () => color === own && cells.includes(to) && canFinishPast(after, reason),
      breaks: () =>
        color === own &&
        !cleared.length &&
        couldFinish(withBalls(before, [from], null), reason, from, from),
      frees: () => color !== own && canFinishPast(after, reason, from),
      blocks: () => color !== own && !cleared.length && couldFinish(before, reason, to, from),
      opens: () => {
        const others = cells.filter((cell) => cell !== from)
        return (!cells.includes(from) || fillsHole()) && (!others.length || wereCutOff(others))
      },
      seals: () => isWalledIn(cells) && parted(cells, withBalls(before, [from], null), after),
    }[type]
    expect(isTrue(), JSON.stringify({ reason, move, board: before.board })).toBe(true)
  }
  return reasons
}

test.each([
  { lineLength: 5, diagonals: true },
  { lineLength: 4, diagonals: true },
  { lineLength: 4, diagonals: false },
  { shape: 'squares' },
  { shape: 'blocks', lineLength: 4 },
])('under %j, every reason is true, and every type is met', (changes) => {
  const rules = { width: 6, height: 5, colorCount: 4, ...changes }
  const roll = dice()
  const met = new Set()
  let metBlocker = false
  let position
  for (let i = 0; i < MOVES; i++) {
    if (!position || position.over) position = createPosition({ rules, seed: i })
    const move = (roll(2) ? greedyMove : randomMove)(position, roll)
    for (const { type, blocker } of check(position, move)) {
      met.add(type)
      metBlocker ||= blocker !== undefined
    }
    position = must(play(position, move)).position
  }
  expect([...met].sort()).toEqual(TYPES)
  expect(metBlocker).toBe(rules.shape !== 'blocks')
})
