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

const onMap = ({ map = '' }, character) =>
  [...map.replaceAll('/', '')].flatMap((at, cell) => (at === character ? cell : []))

function empties({ rules, board, stones = [] }) {
  const walls = onMap(rules, 'x')
  return range(board.length).filter(
    (cell) => !board[cell] && !walls.includes(cell) && !stones.includes(cell),
  )
}

const isWild = ({ wilds = [] }, cell) => wilds.includes(cell)
const balls = ({ board }) => range(board.length).filter((cell) => board[cell])

function put(state, cell, { color, wild }) {
  state.board[cell] = color
  if (wild) state.wilds = [...state.wilds, cell].sort((a, b) => a - b)
}

/** Takes the balls and the stones off some cells. */
function remove(state, cells) {
  for (const cell of cells) state.board[cell] = null
  for (const list of ['wilds', 'stones'])
    if (state[list]) state[list] = state[list].filter((cell) => !cells.includes(cell))
}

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
export function distances(position, from) {
  const free = new Set(empties(position))
  const steps = new Map([[from, 0]])
  for (const [cell, count] of steps)
    for (const next of neighbours(position.rules, cell))
      if (free.has(next) && !steps.has(next)) steps.set(next, count + 1)
  steps.delete(from)
  return steps
}

export function legalMoves(position) {
  return balls(position).flatMap((from) =>
    [...distances(position, from).keys()].sort((a, b) => a - b).map((to) => ({ from, to })),
  )
}

function canMove(state) {
  const free = empties(state)
  return balls(state).some((ball) => neighbours(state.rules, ball).some((at) => free.includes(at)))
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

/** Merges the sets of cells that share one. */
function merged(sets) {
  let found = []
  for (const cells of sets) {
    const touches = (group) => cells.some((cell) => group.includes(cell))
    found = [
      ...found.filter((group) => !touches(group)),
      [...new Set([...cells, ...found.filter(touches).flat()])],
    ]
  }
  return found
}

/** One colour's groups. The windows of a line or a block overlap, so merging them rebuilds it. */
function groupsOf(state, color) {
  const { rules, board } = state
  const fits = (cell) => board[cell] === color || isWild(state, cell)
  const byDirection = []
  for (const first of balls(state).filter(fits))
    for (const [i, window] of windowsAt(rules, first).entries())
      if (window.every(fits)) (byDirection[i] ??= []).push(window)
  const windows = byDirection.flat()
  const forms =
    rules.shape === 'squares'
      ? windows
      : rules.shape === 'blocks'
        ? merged(windows)
        : byDirection.flatMap(merged)
  return merged(
    forms.filter(
      (cells) => cells.length >= smallestGroup(rules) && !cells.every((at) => isWild(state, at)),
    ),
  )
}

/** Every group on the board. */
export const groups = (state) => COLORS.flatMap((color) => groupsOf(state, color))

const count = (state, color) =>
  balls(state).filter((cell) => state.board[cell] === color && !isWild(state, cell)).length

/** The colours that the goal must clear. */
const wanted = ({ rules: { goal } }) =>
  COLORS.filter((color) => ['board', color].includes(goal?.clear))

function won(state) {
  const { goal } = state.rules
  if (goal?.clear === 'marks' || goal?.clear === 'stones') return state[goal.clear].length === 0
  if (goal?.clear === 'board') return balls(state).length === 0
  if (goal?.clear) return wanted(state).every((color) => count(state, color) === 0)
  return goal !== undefined && state.score >= goal.score
}

function stuck(state) {
  if (!canMove(state)) return true
  const wilds = state.wilds?.length ?? 0
  const few = (color) =>
    !count(state, color) || count(state, color) + wilds < smallestGroup(state.rules)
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
  const hasTool = Object.values(state.tools ?? {}).some(Boolean)
  const hasTarget = balls(state).length > 0 || state.stones?.length > 0
  if (hasTool && hasTarget && !endings.goal && !endings.turns) return state
  return outcome ? { ...state, over: true, outcome } : state
}

function clear(state) {
  const { line, perExtra, perExtraSquared } = state.rules.points
  const found = groups(state)
  for (const group of found) {
    const extra = group.length - smallestGroup(state.rules)
    state.score += line + perExtra * extra + perExtraSquared * extra ** 2
  }
  const cleared = found.flat()
  const beside = cleared.flatMap((cell) => neighbours(state.rules, cell))
  remove(state, [...cleared, ...beside.filter((cell) => state.stones?.includes(cell))])
  if (state.marks) state.marks = state.marks.filter((cell) => !cleared.includes(cell))
  return found.length > 0
}

/** The ball that will spawn after `ahead` others. */
function dealBall(state, ahead) {
  const isNth = (state.spawned + ahead + 1) % state.rules.wildEvery === 0
  return { color: drawColor(state), cell: null, ...(isNth && { wild: true }) }
}

function dealPreview(state) {
  const { preview, spawn } = state.rules
  state.next = []
  while (preview !== 'none' && state.next.length < spawn) {
    const open = empties(state).filter((cell) => state.next.every((ball) => ball.cell !== cell))
    state.next.push({
      ...dealBall(state, state.next.length),
      cell: preview === 'cells' && open.length ? drawCellAmong(state, open) : null,
    })
  }
}

function spawn(state) {
  const dealt =
    state.rules.preview === 'none'
      ? range(state.rules.spawn).map((ahead) => dealBall(state, ahead))
      : state.next
  const fitting = dealt.slice(0, empties(state).length)
  const placed = fitting.filter((ball) => empties(state).includes(ball.cell))
  for (const ball of placed) put(state, ball.cell, ball)
  for (const ball of fitting)
    if (!placed.includes(ball)) put(state, drawCellAmong(state, empties(state)), ball)
  if (state.rules.wildEvery) state.spawned += fitting.length
  const cleared = clear(state)
  dealPreview(state)
  return cleared
}

function open(state) {
  const { score } = state
  const { opening, spawn } = state.rules
  const size = spawn === 0 ? smallestGroup(state.rules) : 1
  for (let deals = 1; ; deals++) {
    remove(state, balls(state))
    const colors = range(Math.floor(opening / size)).map(() => drawColor(state))
    const cells = range(opening).map((i) => {
      const cell = drawCellAmong(state, empties(state))
      state.board[cell] = colors[Math.floor(i / size)] ?? colors.at(-1)
      return cell
    })
    if (!state.rules.map) clear(state)
    else if (groups(state).length) {
      if (deals <= 100) continue
      for (const cell of cells) if (groups(state).flat().includes(cell)) state.board[cell] = null
    }
    state.score = score
    if (!won(state) && !stuck(state)) break
  }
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
  if (rules.map?.includes('s')) state.stones = onMap(rules, 's')
  if (rules.map?.includes('m')) state.marks = onMap(rules, 'm')
  if (rules.wildEvery) Object.assign(state, { wilds: [], spawned: 0 })
  if (rules.hammers || rules.bombs)
    state.tools = { hammer: rules.hammers ?? 0, bomb: rules.bombs ?? 0 }
  open(state)
  return state
}

/** The cells whose balls and stones a tool would remove. */
export function targets({ rules, board, stones = [] }, { to, tool }) {
  const steps = tool === 'bomb' ? [-1, 0, 1] : [0]
  return steps
    .flatMap((down) => steps.map((across) => step(rules, to, down, across)))
    .filter((cell) => board[cell] || stones.includes(cell))
}

function refusal(position, move) {
  const { from, to, tool } = move
  const cells = range(position.board.length)
  if (position.over) return 'game-over'
  if (position.rules.passing && from === -1 && to === -1 && !tool)
    return canMove(position) ? undefined : 'unreachable'
  if (!cells.includes(from) || !cells.includes(to) || (tool && from !== to)) return 'off-board'
  if (tool && !position.tools?.[tool]) return 'no-tool'
  if (tool) return targets(position, move).length ? undefined : 'no-target'
  if (!position.board[from]) return 'no-ball'
  if (!empties(position).includes(to)) return 'occupied'
  return distances(position, from).has(to) ? undefined : 'unreachable'
}

/** The next position, or the code of the refusal. */
export function play(position, move) {
  const { from, to, tool } = move
  const refused = refusal(position, move)
  if (refused) return refused

  const state = { ...position, board: [...position.board], turn: position.turn + 1 }
  if (tool) {
    remove(state, targets(state, move))
    state.tools = { ...state.tools, [tool]: state.tools[tool] - 1 }
  } else if (from >= 0) {
    put(state, to, { color: state.board[from], wild: isWild(state, from) })
    remove(state, [from])
  }
  if (state.movesLeft !== null) state.movesLeft--
  const cleared = clear(state)
  if (won(state) || state.rules.spawn === 0) return finish(state)
  if (state.movesLeft === 0) {
    state.level++
    open(state)
    return finish(state)
  }
  if (!cleared && !tool) spawn(state)
  for (let clears = 0; clears < 20 && empties(state).length && !canMove(state) && !won(state);)
    if (spawn(state)) clears++
  return finish(state)
}
