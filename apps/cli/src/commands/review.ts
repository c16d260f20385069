import { review as reviewMoves, type ReviewedMove } from '@lines/coach'
import { formatMove } from '@lines/core'
import { readArgs } from '../args.js'
import { some, summarize, toJson } from '../output.js'
import { openProgress } from '../progress.js'
import { requireRecord } from '../read.js'

const CHART_WIDTH = 60
const LISTED = 5

/** `lines review`: charts a game's danger, and lists the moves that cost most. */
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
  const named = moves.map((move) => ({
    ...move,
    played: formatMove(rules, move.played),
    best: formatMove(rules, move.best),
  }))
  if (values.json) {
    console.log(toJson(named))
    return 0
  }

  const count = (verdict: string): number => moves.filter((move) => move.verdict === verdict).length
  console.log(summarize(game))
  if (moves.length)
    console.log(`danger, an index from 0 to 100 and not a probability:\n${chart(moves)}`)
  console.log(
    `${count('best')} best, ${count('good')} good, ${some(count('slip'), 'slip')}, ${some(count('blunder'), 'blunder')}`,
  )
  const mistakes = named.filter(({ verdict }) => verdict === 'slip' || verdict === 'blunder')
  for (const { turn, verdict, played, best, loss } of mistakes
    .sort((a, b) => b.loss - a.loss)
    .slice(0, LISTED))
    console.log(
      `move ${turn}: ${played} was a ${verdict}, adding ${loss.toFixed(1)} to the danger; better was ${best}`,
    )
  return 0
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
