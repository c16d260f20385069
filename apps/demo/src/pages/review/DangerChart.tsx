import type { ReviewedMove } from '@lines/coach'
import type { ReactElement } from 'react'
import { usePageWords } from '../../state/words.js'

interface DangerChartProps {
  /** The moves reviewed so far, of `turns` in all. */
  moves: ReviewedMove[]
  turns: number
  marked: ReviewedMove[]
  turn: number
  onTurn: (turn: number) => void
}

const MOST_POINTS = 300

/** The danger over a game, which is also the slider that chooses a move. */
export function DangerChart({
  moves,
  turns,
  marked,
  turn,
  onTurn,
}: DangerChartProps): ReactElement {
  const words = usePageWords()
  const across = (turn: number): number => (100 * (turn - 1)) / Math.max(1, turns - 1)
  const stride = Math.ceil(turns / MOST_POINTS)
  const points = moves
    .filter((_, i) => i % stride === 0 || i === moves.length - 1)
    .map((move) => `${across(move.turn)},${100 - move.danger}`)
  return (
    <div className="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <polygon points={`0,100 ${points.join(' ')} ${across(moves.length || 1)},100`} />
        <polyline points={points.join(' ')} />
        <path className="cursor" d={`M${across(turn)},0V100`} />
        {marked.map((move) => (
          <path
            key={move.turn}
            className={`dot ${move.verdict}`}
            d={`M${across(move.turn)},${100 - move.danger}h0`}
          />
        ))}
      </svg>
      <input
        type="range"
        aria-label={words.turn}
        min={1}
        max={turns}
        value={turn}
        onChange={(event) => onTurn(event.target.valueAsNumber)}
      />
    </div>
  )
}
