// The rules again, written to be obviously right and as slow as that takes. It shares no code with
// the engine: chance is worked in BigInt, and lines are found by trying every window on the board.
import { createCipheriv } from 'node:crypto'

const COLORS = ['green', 'blue', 'orange', 'red', 'purple', 'cyan', 'yellow', 'silver']
const STEP = 0x9e3779b9n
const u32 = (value) => BigInt.asUintN(32, BigInt(value))
const i32 = (value) => Number(BigInt.asIntN(32, value))
const range = (length) => [...Array(length).keys()]

function scramble(value) {
  let bits = u32(value)
  bits = u32((bits ^ (bits >> 16n)) * 0x85ebca6bn)
  bits = u32((bits ^ (bits >> 13n)) * 0xc2b2ae35n)
  return bits ^ (bits >> 16n)
}

/** A word of Node's own ChaCha20. Its 16 bytes of "iv" are the block's number and then the nonce. */
export function nodeKeystreamWord(seed, stream, index) {
  const iv = Buffer.alloc(16)
  iv.writeUInt32LE(Math.floor(index / 16), 0)
  iv.writeUInt32LE(stream, 4)
  const block = createCipheriv('chacha20', Buffer.from(seed, 'hex'), iv).update(Buffer.alloc(64))
  return BigInt(block.readUInt32LE((index % 16) * 4))
}

function draw(state, stream, count) {
  if (state.rules.secret) {
    const word = nodeKeystreamWord(state.seed, stream === 'colorStream' ? 0 : 1, state[stream]++)
    return Number((word * BigInt(count)) >> 32n)
  }
  state[stream] = i32(u32(state[stream]) + STEP)
  return Number((scramble(state[stream]) * BigInt(count)) >> 32n)
}

function drawColor(state) {
  const { colorCount, movesPerLevel } = state.rules
  return COLORS[
    draw(state, 'colorStream', movesPerLevel ? Math.min(2 + state.level, colorCount) : colorCount)
  ]
}

function drawCellAmong(state, cells) {
  for (;;) {
    const cell = draw(state, 'cellStream', state.board.length)
    if (cells.includes(cell)) return cell
  }
}

const empties = ({ board }) => range(board.length).filter((cell) => !board[cell])

/** The cell some rows down and columns across, if it is on the board. */
function step({ width, height }, cell, down, across) {
  const [row, column] = [Math.floor(cell / width) + down, (cell % width) + across]
  return row >= 0 && row < height && column >= 0 && column < width
    ? row * width + column
    : undefined
}

export const neighbours = (rules, cell) =>
  [
    step(rules, cell, 0, 1),
    step(rules, cell, 0, -1),
    step(rules, cell, 1, 0),
    step(rules, cell, -1, 0),
  ].filter((next) => next !== undefined)

/** The fewest steps from a cell to each empty cell that it can reach. */
export function distances({ rules, board }, from) {
  const steps = new Map([[from, 0]])
  for (const [cell, count] of steps)
    for (const next of neighbours(rules, cell))
      if (!board[next] && !steps.has(next)) steps.set(next, count + 1)
  steps.delete(from)
  return steps
}

export function legalMoves(position) {
  const balls = range(position.board.length).filter((cell) => position.board[cell])
  return balls.flatMap((from) =>
    [...distances(position, from).keys()].sort((a, b) => a - b).map((to) => ({ from, to })),
  )
}

const smallestGroup = (rules) => (rules.shape === 'squares' ? 4 : rules.lineLength)

/** The sets of cells that start at a cell and would clear if they were of one colour. Pairs, for blocks. */
function windowsAt(rules, first) {
  const at = (down, across) => step(rules, first, down, across)
  if (rules.shape === 'squares') return [[first, at(0, 1), at(1, 0), at(1, 1)]]
  if (rules.shape === 'blocks') return neighbours(rules, first).map((next) => [first, next])
  const directions = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ].slice(0, rules.diagonals ? 4 : 2)
  return directions.map(([down, across]) =>
    range(rules.lineLength).map((i) => at(down * i, across * i)),
  )
}

/** Every group on the board. The windows of one group overlap, so merging them rebuilds it. */
export function groups({ rules, board }) {
  let found = []
  for (const first of range(board.length).filter((cell) => board[cell])) {
    for (const window of windowsAt(rules, first)) {
      if (!window.every((cell) => board[cell] === board[first])) continue
      const touches = (group) => window.some((cell) => group.includes(cell))
      found = [
        ...found.filter((group) => !touches(group)),
        [...new Set([...window, ...found.filter(touches).flat()])],
      ]
    }
  }
  return found.filter((group) => group.length >= smallestGroup(rules))
}

const count = ({ board }, color) => board.filter((ball) => ball === color).length

/** The colours that the goal must clear. */
const wanted = ({ rules: { goal } }) =>
  COLORS.filter((color) => ['board', color].includes(goal?.clear))

function won(state) {
  const { goal } = state.rules
  if (goal?.clear) return wanted(state).every((color) => count(state, color) === 0)
  return goal !== undefined && state.score >= goal.score
}

function stuck(state) {
  const few = (color) => count(state, color) < smallestGroup(state.rules)
  const stranded = (color) => few(color) && count(state, color) > 0
  return state.rules.spawn === 0 && (COLORS.every(few) || wanted(state).some(stranded))
}

function finish(state) {
  const endings = {
    goal: won(state),
    full: empties(state).length === 0,
    stuck: stuck(state),
    turns: state.turn >= state.rules.turnLimit,
  }
  const outcome = Object.keys(endings).find((name) => endings[name])
  return outcome ? { ...state, over: true, outcome } : state
}

function clear(state) {
  const { line, perExtra, perExtraSquared } = state.rules.points
  const found = groups(state)
  for (const group of found) {
    const extra = group.length - smallestGroup(state.rules)
    state.score += line + perExtra * extra + perExtraSquared * extra ** 2
    for (const cell of group) state.board[cell] = null
  }
  return found.length > 0
}

function dealPreview(state) {
  const { preview, spawn } = state.rules
  state.next = []
  while (preview !== 'none' && state.next.length < spawn) {
    const open = empties(state).filter((cell) => state.next.every((ball) => ball.cell !== cell))
    state.next.push({
      color: drawColor(state),
      cell: preview === 'cells' && open.length ? drawCellAmong(state, open) : null,
    })
  }
}

function spawn(state) {
  const dealt =
    state.rules.preview === 'none'
      ? range(state.rules.spawn).map(() => ({ color: drawColor(state), cell: null }))
      : state.next
  const fitting = dealt.slice(0, empties(state).length)
  const placed = fitting.filter((ball) => empties(state).includes(ball.cell))
  for (const ball of placed) state.board[ball.cell] = ball.color
  for (const ball of fitting)
    if (!placed.includes(ball)) state.board[drawCellAmong(state, empties(state))] = ball.color
  clear(state)
  dealPreview(state)
}

function open(state) {
  const { score } = state
  const { opening, spawn } = state.rules
  const size = spawn === 0 ? smallestGroup(state.rules) : 1
  do {
    state.board.fill(null)
    const colors = range(Math.floor(opening / size)).map(() => drawColor(state))
    for (const i of range(opening))
      state.board[drawCellAmong(state, empties(state))] =
        colors[Math.floor(i / size)] ?? colors.at(-1)
    clear(state)
    state.score = score
  } while (!state.board.some(Boolean) || won(state) || stuck(state))
  state.movesLeft = state.rules.movesPerLevel ? state.level * state.rules.movesPerLevel : null
  dealPreview(state)
}

export function create(rules, seed) {
  let [colors, cells] = [1n, 2n]
  for (const unit of seed.split('')) {
    colors = scramble(colors + STEP + BigInt(unit.charCodeAt(0)))
    cells = scramble(cells + colors)
  }
  const board = Array(rules.width * rules.height).fill(null)
  const state = {
    rules,
    seed,
    board,
    score: 0,
    turn: 0,
    level: 1,
    over: false,
    colorStream: rules.secret ? 0 : i32(colors),
    cellStream: rules.secret ? 0 : i32(cells),
  }
  open(state)
  return state
}

/** The next position, or the code of the refusal. */
export function play(position, { from, to }) {
  const cells = range(position.board.length)
  if (position.over) return 'game-over'
  const passes = position.rules.passing && from === -1 && to === -1
  if (!passes) {
    if (!cells.includes(from) || !cells.includes(to)) return 'off-board'
    if (!position.board[from]) return 'no-ball'
    if (position.board[to]) return 'occupied'
    if (!distances(position, from).has(to)) return 'unreachable'
  }

  const state = { ...position, board: [...position.board], turn: position.turn + 1 }
  if (!passes) [state.board[from], state.board[to]] = [null, state.board[from]]
  if (state.movesLeft !== null) state.movesLeft--
  const cleared = clear(state)
  if (won(state) || state.rules.spawn === 0) return finish(state)
  if (state.movesLeft === 0) {
    state.level++
    open(state)
    return finish(state)
  }
  if (!cleared) spawn(state)
  while (!state.board.some(Boolean) && !won(state)) spawn(state)
  return finish(state)
}
