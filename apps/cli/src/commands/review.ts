import { review as reviewMoves, type Clear, type Reason, type ReviewedMove } from '@lines/coach'
import { formatCell, formatMove, turns as turnsOf, type Game, type Rules } from '@lines/core'
import { readArgs } from '../args.js'
import { some, summarize, toJson } from '../output.js'
import { openProgress } from '../progress.js'
import { requireRecord } from '../read.js'
import { describeCost, whyCostly } from '../reasons.js'

const CHART_WIDTH = 60
const LISTED = 5

/** `lines review`: charts a game's danger, and explains the moves that cost most. */
export async function review(args: string[]): Promise<number> {
  const { values, positionals } = readArgs(args, { json: { type: 'boolean' } }, 1, 1)
  const game = await requireRecord(positionals[0]!)
  const { rules, turn: turns } = game.position
  const progress = openProgress()
  const moves: ReviewedMove[] = []
  for (const move of reviewMoves(game)) {
    moves.push(move)
    progress.show(move.turn / turns, `move ${move.turn} of ${turns}`)
  }
  progress.clear()
  if (values.json) {
    console.log(toJson(moves.map((move) => withNames(rules, move))))
    return 0
  }

  const count = (verdict: string): number => moves.filter((move) => move.verdict === verdict).length
  console.log(summarize(game))
  if (moves.length) console.log(chartOf(game, moves))
  console.log(
    `moves: ${count('best')} best, ${count('good')} good, ${some(count('slip'), 'slip')}, ${some(count('blunder'), 'blunder')}`,
  )
  const mistakes = moves.filter(({ verdict }) => verdict === 'slip' || verdict === 'blunder')
  for (const move of mistakes.sort((a, b) => b.loss - a.loss).slice(0, LISTED)) {
    const { turn, played, verdict, cost } = move
    console.log(
      `move ${turn}: ${formatMove(rules, played)} was a ${verdict} (cost: ${describeCost(cost)})`,
    )
    console.log(`  ${whyCostly(rules, move)}`)
  }
  return 0
}

/** A reviewed move with its moves and cells as text. */
function withNames(rules: Rules, move: ReviewedMove): object {
  const named = (reason: Reason): object => ({
    ...reason,
    cells: reason.cells.map((cell) => formatCell(rules, cell)),
    blocker: reason.blocker === undefined ? undefined : formatCell(rules, reason.blocker),
  })
  const namedClear = (clear?: Clear): object | undefined =>
    clear && {
      ...clear,
      move: formatMove(rules, clear.move),
      cells: clear.cells.map((cell) => formatCell(rules, cell)),
    }
  return {
    ...move,
    cleared: namedClear(move.cleared),
    missed: namedClear(move.missed),
    followUp: namedClear(move.followUp),
    bestFollowUp: namedClear(move.bestFollowUp),
    played: formatMove(rules, move.played),
    best: formatMove(rules, move.best),
    reasons: move.reasons.map(named),
    bestReasons: move.bestReasons.map(named),
    harm: move.harm && named(move.harm),
    gain: move.gain && named(move.gain),
  }
}

/** The score in a game that ends at a limit or a goal, and the danger in any other. */
function chartOf(game: Game, moves: ReviewedMove[]): string {
  const { goal, turnLimit, seconds, spawn } = game.start.rules
  if (spawn && !goal && !turnLimit && !seconds) {
    const chart = bars(moves.map(({ danger }) => danger / 100))
    return `danger from the first move to the last, an index from 0 to 100 and not a probability:\n${chart}`
  }
  const { score } = game.position
  const shares = [...turnsOf(game)].map(({ position }) => position.score / (score || 1))
  return `score from the first move to the last, from 0 to ${score}:\n${bars(shares)}`
}

/** One bar for each stretch of some shares, as high as its highest. */
function bars(shares: number[]): string {
  const heights = Array<number>(Math.min(CHART_WIDTH, shares.length)).fill(0)
  shares.forEach((share, i) => {
    const bar = Math.floor((i * heights.length) / shares.length)
    heights[bar] = Math.max(heights[bar]!, share)
  })
  return heights.map((height) => '▁▂▃▄▅▆▇█'[Math.min(7, Math.floor(height * 8))]).join('')
}
