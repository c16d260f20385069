import {
  colors,
  createGame,
  createPosition,
  legalMoves,
  makeMove,
  parseCell,
  parseMove,
  PASS,
  play,
  reachable,
  tools,
  toolTargets,
} from '@lines/core'

/** Unwraps a result, and throws its message if it failed. */
export function must(result) {
  if (!result.ok) throw new Error(result.message)
  return result
}

export const cell = (rules, text) => must(parseCell(rules, text)).cell
export const move = (rules, text) => must(parseMove(rules, text)).move

/** A position from rows of text. Each `next` entry is a colour's initial and, after `@`, its cell. */
export function setUp(rules, rows, next?) {
  const position = createPosition({ rules, seed: 'test', board: rows.join('/') })
  if (!next) return position
  const balls = next.map((entry) => ({
    color: colors.find((color) => color[0] === entry[0]),
    cell: entry.length > 1 ? cell(position.rules, entry.slice(2)) : null,
  }))
  return { ...position, next: balls }
}

export const playText = (position, text) => play(position, move(position.rules, text))

/** A repeatable stream of whole numbers below a bound, unrelated to the engine's. */
export function dice(seed = 1) {
  let state = seed
  return (bound) => {
    state = (state * 48271) % 2147483647
    return state % bound
  }
}

/** Plays random legal moves until the game ends or reaches `turns`. */
export function randomGame(options, turns = Infinity, roll = dice()) {
  let game = createGame(options)
  while (!game.position.over && game.position.turn < turns) {
    const moves = legalMoves(game.position)
    game = makeMove(game, moves[roll(moves.length)])
  }
  return game
}

/** A legal move of any kind, chosen by two numbers. */
export function moveIn(position, ball, target) {
  const cells = [...position.board.keys()]
  const movable = cells.filter((cell) => reachable(position, cell).length)
  const left = tools.filter((tool) => position.tools?.[tool])
  if (left.length && (!movable.length || target % 7 === 0)) {
    const tool = left[ball % left.length]
    const aims = cells.filter((cell) => toolTargets(position, tool, cell).length)
    const cell = aims[target % aims.length]
    return { from: cell, to: cell, tool }
  }
  if (position.rules.passing && target % 4 === 0) return PASS
  const from = movable[ball % movable.length]
  const targets = reachable(position, from)
  return { from, to: targets[target % targets.length] }
}

/** As `randomGame`, but it passes and uses tools too. */
export function mixedGame(options, turns, roll = dice()) {
  let game = createGame(options)
  while (!game.position.over && game.position.turn < turns)
    game = makeMove(game, moveIn(game.position, roll(1000), roll(1000)))
  return game
}

/** Rules under which random play does not end: with two colours, lines of three form by themselves. */
export const endless = { preset: 'lines98', colorCount: 2, lineLength: 3, spawn: 1 } as const

export function deepFreeze(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze)
  return value
}
