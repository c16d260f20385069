import { hint } from '@lines/coach'
import {
  cellAt,
  coordsOf,
  createGame,
  expire,
  formatMove,
  impasseOf,
  makeMove,
  PASS,
  pick,
  play,
  redo,
  undo,
} from '@lines/core'
import type { Cell, Game, GameOptions, Rules, Tool } from '@lines/core'
import { some } from '../output.js'
import { praise } from '../reasons.js'
import type { Save } from '../saves/save.js'
import { describeAim } from './aim.js'

/** All that the full screen shows. */
export interface Table {
  game: Game
  cursor: Cell
  message: string
  /** Whether the last key was `n`, in a game that is under way. */
  confirming?: boolean
  /** The tool in hand, which Enter uses on the cursor's cell. */
  tool?: Tool
}

const TOOL_KEYS: Record<string, Tool> = { 1: 'hammer', 2: 'bomb' }

/** The keys, as the screen lists them. */
export function keysOf(rules: Rules): string[] {
  const pass = rules.passing ? ['p pass'] : []
  const tools = Object.entries(TOOL_KEYS).flatMap(([key, tool]) =>
    rules[`${tool}s`] ? `${key} ${tool}` : [],
  )
  return [
    'arrows move',
    'enter pick',
    ...pass,
    ...tools,
    'h hint',
    'u undo',
    'r redo',
    'n new',
    'q quit',
  ]
}

/** The table that a sitting starts at. */
export function openTable({ game, msUsed }: Save): Table {
  const { board, rules, turn, over } = game.position
  const lacksClock = rules.seconds && turn && !over && msUsed === undefined
  return {
    game,
    cursor: Math.max(0, board.findIndex(Boolean)),
    message: lacksClock ? 'This record holds no time, so its clock starts at your next move.' : '',
  }
}

const STEPS: Record<string, [down: number, across: number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
}

/** The table after a key, named as `readKeys` names it. A new game takes the seed of `start`, if it has one. */
export function press(
  table: Table,
  key: string,
  start: GameOptions,
  secondsLeft?: number | null,
): Table {
  const { game, cursor, confirming, tool } = table
  const { rules, turn, over } = game.position
  const showing = (next: Game): Table => ({ game: next, cursor, message: messageAfter(game, next) })
  const step = STEPS[key]
  if (step) {
    const { row, column } = coordsOf(rules, cursor)
    const cell = cellAt(rules, row + step[0], column + step[1])
    return aiming(game, cell < 0 ? cursor : cell, tool)
  }
  if (key === 'return' || key === 'enter' || key === 'space') {
    if (!tool) return showing(pick(game, cursor))
    const next = makeMove(game, { from: cursor, to: cursor, tool })
    return next.refusal ? table : showing(next)
  }
  const taken = TOOL_KEYS[key]
  if (taken && game.position.tools?.[taken] && !over)
    return aiming(pick(game, null), cursor, taken === tool ? undefined : taken)
  // With none left, the refusal says so.
  if (taken) return showing(makeMove(game, { from: cursor, to: cursor, tool: taken }))
  if (key === 'g' && impasseOf(game.position)) return showing(expire(game))
  if (key === 'escape') return showing(pick(game, null))
  if (key === 'p') return showing(makeMove(game, PASS))
  if (key === 'h') return hinting(game, cursor, secondsLeft) ?? showing(game)
  if (key === 'u') return showing(undo(game))
  if (key === 'r') return showing(redo(game))
  if (key === 'n' && turn && !over)
    return { game, cursor, confirming: true, message: 'Start a new game? Press y if so.' }
  if (key !== 'n' && !(key === 'y' && confirming)) return { game, cursor, message: whyIgnored(key) }
  // A set-up board with no spawn is a puzzle, and its rules may not be able to deal one.
  const board = rules.spawn ? undefined : game.start.board
  return showing(createGame({ rules, seed: start.seed, board }))
}

function aiming(game: Game, cursor: Cell, tool: Tool | undefined): Table {
  return { game, cursor, tool, message: tool ? describeAim(game.position, tool, cursor) : '' }
}

function whyIgnored(key: string): string {
  if (key === 'paste') return 'Pasted text is not played. To open a link, run: lines play LINK'
  return /\P{ASCII}/u.test(key)
    ? `"${key}" is no key here. Switch to a Latin layout, or quit with Ctrl+C.`
    : ''
}

/** Selects the coach's ball and puts the cursor on its target, so the path shows and Enter plays it. */
function hinting(game: Game, cursor: Cell, secondsLeft?: number | null): Table | undefined {
  const advice = hint({ ...game.position, secondsLeft })
  if (!advice) return undefined
  const { move, unsolvable } = advice
  if (unsolvable) return { game, cursor, message: 'The goal cannot be reached from here. Press u.' }
  if (move.from === PASS.from)
    return { game: pick(game, null), cursor, message: 'Hint: pass. Press p.' }
  const reason = praise(advice)
  const message = `Hint: ${formatMove(game.position.rules, move)}${reason ? ` ${reason}` : ''}. Enter plays it.`
  return { game: pick(pick(game, null), move.from), cursor: move.to, message }
}

function messageAfter(before: Game, { position, refusal }: Game): string {
  const refused = refusal && play(position, refusal.move)
  if (refused && !refused.ok) return refused.message
  if (position.turn <= before.position.turn) return ''
  const points = position.score - before.position.score
  return [
    points && `+${some(points, 'point')}`,
    position.level > before.position.level && `Level ${position.level}`,
  ]
    .filter(Boolean)
    .join('   ')
}
