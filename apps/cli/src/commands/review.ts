import { review as reviewMoves, type Reason, type ReviewedMove } from '@lines/coach'
import { formatCell, formatMove, type Rules } from '@lines/core'
import { readArgs } from '../args.js'
import { some, summarize, toJson } from '../output.js'
import { openProgress } from '../progress.js'
import { requireRecord } from '../read.js'
import { whyCostly } from '../reasons.js'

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
  if (moves.length)
    console.log(
      `danger from the first move to the last, an index from 0 to 100 and not a probability:\n${chart(moves)}`,
    )
  console.log(
    `moves: ${count('best')} best, ${count('good')} good, ${some(count('slip'), 'slip')}, ${some(count('blunder'), 'blunder')}`,
  )
  const mistakes = moves.filter(({ verdict }) => verdict === 'slip' || verdict === 'blunder')
  for (const move of mistakes.sort((a, b) => b.loss - a.loss).slice(0, LISTED)) {
    const { turn, played, verdict, loss } = move
    console.log(
      `move ${turn}: ${formatMove(rules, played)} was a ${verdict} (cost: ${loss.toFixed(1)} out of 100)`,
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
  return {
    ...move,
    played: formatMove(rules, move.played),
    best: formatMove(rules, move.best),
    reasons: move.reasons.map(named),
    bestReasons: move.bestReasons.map(named),
    harm: move.harm && named(move.harm),
    gain: move.gain && named(move.gain),
  }
}

/** One bar for each stretch of the game, as high as its worst moment. */
function chart(moves: ReviewedMove[]): string {
  const bars = Array<number>(Math.min(CHART_WIDTH, moves.length)).fill(0)
  moves.forEach(({ danger }, i) => {
    const bar = Math.floor((i * bars.length) / moves.length)
    bars[bar] = Math.max(bars[bar]!, danger)
  })
  return bars.map((danger) => '▁▂▃▄▅▆▇█'[Math.min(7, Math.floor(danger / 12.5))]).join('')
}
