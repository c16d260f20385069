export { cellAt, coordsOf, freeCells, isFree, PASS, tools } from './board/board.js'
export type { Ball, Cell, Layout, Move, Tool } from './board/board.js'
export { decodeGame, encodeGame } from './record/compact.js'
export { createGame, makeMove, pick, startsFrom } from './game/game.js'
export type { Game } from './game/game.js'
export { pickPublic, publicView } from './game/public.js'
export type { PublicGame, PublicPosition } from './game/public.js'
export { sample } from './game/sample.js'
export { expire, redo, seek, turns, undo } from './game/history.js'
export {
  formatBoard,
  formatCell,
  formatMove,
  parseCell,
  parseMove,
  splitMoves,
} from './board/notation.js'
export { checkOptions } from './turn/options.js'
export type { GameOptions } from './turn/options.js'
export { findPath } from './board/path.js'
export { legalMoves, reachable } from './board/moves.js'
export { toolTargets } from './board/tools.js'
export { play } from './turn/play.js'
export { afterMove } from './turn/move.js'
export type { AfterMove } from './turn/move.js'
export { impasseOf } from './turn/outcome.js'
export type { RefusalCode } from './turn/refusal.js'
export { createPosition } from './turn/start.js'
export type { NextBall, Outcome, Position, TurnEvent } from './turn/position.js'
export { parseGame } from './record/find.js'
export { formatGame } from './record/text.js'
export type { RecordCode } from './record/replay.js'
export { verifyGame } from './record/verify.js'
export type { ExpectedGame, VerifyCode } from './record/verify.js'
export type { Result } from './result.js'
export { isWall } from './rules/map.js'
export { colors, presets } from './rules/rules.js'
export type { Color, Goal, PresetName, Rules, RulesInput, Shape } from './rules/rules.js'
export { formatRules, parseRules } from './rules/text.js'
