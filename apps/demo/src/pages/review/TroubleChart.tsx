import type { ReviewedMove } from '@lines/coach'
import type { MouseEvent, ReactElement } from 'react'
import { useCoachWords } from '../../state/coachWords.js'

interface TroubleChartProps {
  /** The moves reviewed so far, of `turns` in all. */
  moves: readonly ReviewedMove[]
  turns: number
  /** The moves that get a dot. */
  marked: readonly ReviewedMove[]
  hrefOf: (turn: number) => string
}

const MOST_POINTS = 300

// How near to a dot a finger must come, in pixels.
const REACH = 24

/** The danger over a game. A press opens a move, as the links around it do for the keyboard. */
export function TroubleChart({ moves, turns, marked, hrefOf }: TroubleChartProps): ReactElement {
  const words = useCoachWords()
  const across = (turn: number): number => (100 * (turn - 1)) / Math.max(1, turns - 1)
  const stride = Math.ceil(turns / MOST_POINTS)
  const points = moves
    .filter((_, i) => i % stride === 0 || i === moves.length - 1)
    .map((move) => `${across(move.turn)},${100 - move.danger}`)

  function open({ clientX, clientY, currentTarget }: MouseEvent<Element>): void {
    const { left, bottom, width, height } = currentTarget.getBoundingClientRect()
    const distanceTo = ({ turn, danger }: ReviewedMove): number =>
      Math.hypot(
        left + (width * across(turn)) / 100 - clientX,
        bottom - (height * danger) / 100 - clientY,
      )
    const [dot] = marked
      .filter((move) => distanceTo(move) <= REACH)
      .sort((a, b) => distanceTo(a) - distanceTo(b))
    const share = Math.min(1, Math.max(0, (clientX - left) / width))
    location.assign(hrefOf(dot?.turn ?? 1 + Math.round(share * (turns - 1))))
  }

  return (
    <section className="card">
      <h2 className="label">{words.trouble}</h2>
      <svg
        className="chart"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        aria-hidden
        onClick={open}
      >
        <polygon points={`0,100 ${points.join(' ')} ${across(moves.length)},100`} />
        <polyline points={points.join(' ')} />
        {marked.map(({ turn, verdict, danger }) => (
          <path
            key={turn}
            className="dot"
            data-verdict={verdict}
            d={`M${across(turn)},${100 - danger}h0`}
          />
        ))}
      </svg>
      <p className="small chart-ends" aria-hidden>
        {words.chartEnds.map((end) => (
          <span key={end}>{end}</span>
        ))}
      </p>
      <p className="small">{words.fairness}</p>
    </section>
  )
}
