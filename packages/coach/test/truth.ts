// Checks what the coach says by playing it out in the engine. It shares no code with the coach.
import { legalMoves, play, seek } from '@lines/core'
import { dice } from 'lines-testing/games'

/** A move played with no new balls, except those whose cells the preview shows. */
function playCalmly(position, move) {
  const next = position.next.filter(({ cell }) => cell !== null && cell !== move.to)
  const rules = { ...position.rules, spawn: next.length, goal: undefined }
  const turn = play({ ...position, rules, next, movesLeft: null }, move)
  const cleared = turn.ok && turn.events[1]?.type === 'clear' ? turn.events[1] : undefined
  // A board that is emptied gets new balls at once, and those are no part of the move.
  return { ...turn, cleared, position: { ...turn.position, next: [], over: false } }
}

const clearOf = (position, move) => playCalmly(position, move).cleared
const largestClear = (position) =>
  Math.max(0, ...legalMoves(position).map((move) => clearOf(position, move)?.cells.length ?? 0))

function isClear(position, { move, cells, color, points }) {
  const real = clearOf(position, move)
  return String([real?.cells, real?.color, real?.points]) === String([cells, color, points])
}

const canClear = (position) => legalMoves(position).some((move) => clearOf(position, move))
const canSetUp = (position) =>
  legalMoves(position).some((move) => {
    const turn = playCalmly({ ...position, next: [] }, move)
    return turn.cleared || canClear(turn.position)
  })

/** How often the engine's own new balls clear, or leave a position that passes a test. */
function shareOf(position, move, test, trials) {
  const roll = dice(7)
  let lucky = 0
  for (let i = 0; i < trials; i++) {
    const streams = { cellStream: roll(2 ** 30), colorStream: roll(2 ** 30) }
    const { position: after, events } = play({ ...position, ...streams }, move)
    const isGift = events[1]?.type === 'spawn' && events[2]?.type === 'clear'
    if (isGift || (!after.over && test(after))) lucky++
  }
  return lucky / trials
}

function areOdds(position, { played, best }, odds, test, trials) {
  const real = [played, best].map((move) => shareOf(position, move, test, trials))
  const error = 0.05 + 1.5 / Math.sqrt(trials)
  return Math.abs(real[0] - odds.played) < error && Math.abs(real[1] - odds.best) < error
}

/** Whether a reason's cells hold what it says, and it could be finished in the moves that are left. */
function isReason(position, move, { type, cells, color, missing = 0, blocker }, movesLeft) {
  const board = position.board.with(move.to, position.board[move.from]).with(move.from, null)
  const cleared = clearOf(position, move)?.cells ?? []
  const holds = (cell) => (color ? board[cell] === color : !board[cell] || cleared.includes(cell))
  const isInTime = !color || missing + (blocker === undefined ? 0 : 1) <= movesLeft
  return cells.every(holds) && isInTime && (type !== 'builds' || cells.includes(move.to))
}

/** The claims about a reviewed move that are untrue, by their names. */
export function untruthsIn(game, reviewed, trials = 100) {
  const { position } = seek(game, reviewed.turn - 1)
  const { played, best, cause, cleared, missed, followUp, bestFollowUp, harm, gain } = reviewed
  const after = (move) => playCalmly(position, move).position
  const size = (clear) => clear?.cells.length ?? 0
  const movesLeft = Math.min(
    (position.rules.turnLimit ?? Infinity) - reviewed.turn,
    (position.movesLeft ?? Infinity) - 1,
    game.expired ? game.moves.length - reviewed.turn : Infinity,
  )
  const isNext = (move, clear) => !clear || (movesLeft > 0 && isClear(after(move), clear))
  const claims = {
    cleared: () => (cleared ? isClear(position, cleared) : !clearOf(position, played)),
    missed: () => !missed || (isClear(position, missed) && size(missed) > size(cleared)),
    followUp: () => isNext(played, followUp),
    bestFollowUp: () => isNext(best, bestFollowUp),
    harm: () => !harm || isReason(position, played, harm, movesLeft),
    gain: () => !gain || isReason(position, best, gain, movesLeft),
    cause: {
      points: () => cleared && (clearOf(position, best) ?? bestFollowUp).points > cleared.points,
      clears: () => !cleared && clearOf(position, best),
      setUp: () => size(bestFollowUp) > largestClear(after(played)),
      odds: () => areOdds(position, reviewed, reviewed.odds, canClear, trials),
      outlook: () => areOdds(position, reviewed, reviewed.outlook, canSetUp, trials / 4),
    }[cause],
  }
  return Object.keys(claims).filter((name) => claims[name] && !claims[name]())
}
