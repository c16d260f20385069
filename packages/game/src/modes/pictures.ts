// The boards that the menu shows.
import { colors, createPosition, formatBoard, isFree, legalMoves, play } from '@lines/core'
import type { Position, Rules } from '@lines/core'
import { groupSize } from '@lines/core/kernel'
import type { Mode } from '../model/modes.js'
import { pictureOf, type Picture } from '../ui/BoardPicture.js'

/** A heart with marks and stones, drawn apart from the stages so that it loads none of them. */
export const JOURNEY_PICTURE: Picture = {
  board: '......./.b...g./......./.rrrr../....b../......./.......',
  map: 'x..x..x/......./..s.s../.mmmmm./x.....x/xx...xx/xxx.xxx',
}

/** A small board that is one move from being solved. */
export const PUZZLE_PICTURE: Picture = { board: 'b..g./b...g/.rb../b.rr./b.g.r' }

/** A board of the player's own, with a piece of each kind. */
export const CUSTOM_PICTURE: Picture = {
  board: '......./..g..../....*../.o...../.....p./..c..../.......',
  map: 'xx...xx/x.....x/..s..../...m.../....s../x.....x/xx...xx',
}

// Enough for a board to look played on.
const MOVES = 3

/** A mode's own board a few moves in, with one of the groups that clear there laid on it. */
export function pictureOfMode({ name, rules }: Mode): Picture {
  let position: Position = createPosition({ rules: { ...rules, secret: false }, seed: name })
  for (let moves = 0; moves < MOVES; moves++) {
    const [move] = legalMoves(position)
    const played = move && play(position, move)
    if (played?.ok) position = played.position
  }
  const board = [...position.board]
  const group = groupOf(rules)
  const color = colors[name.length % rules.colorCount]!
  const ground = { ...position, board: board.map(() => null) }
  if (group.every((cell) => isFree(ground, cell))) for (const cell of group) board[cell] = color
  return { ...pictureOf(position), board: formatBoard({ ...position, board }) }
}

/** The cells of a smallest group in the middle of a board, or none if it does not fit there. */
function groupOf(rules: Rules): number[] {
  const { width, height, shape, diagonals } = rules
  const places = Array.from({ length: groupSize(rules) }, (_, i): [x: number, y: number] => {
    if (shape === 'squares') return [i % 2, i >> 1]
    if (shape === 'blocks') return [(i + 1) >> 1, i >> 1]
    return [i, diagonals ? i : 0]
  })
  const [lastX, lastY] = places.at(-1)!
  const [left, top] = [(width - 1 - lastX) >> 1, (height - 1 - lastY) >> 1]
  return left < 0 || top < 0 ? [] : places.map(([x, y]) => (top + y) * width + left + x)
}
