import type { ReviewedMove } from '@lines/coach'
import type { Game } from '@lines/core'
import { useMemo, type MouseEvent, type ReactElement } from 'react'
import { useGame } from '../shell/context.js'
import { courseOf } from './course.js'

interface CourseChartProps {
  whole: Game
  /** The moves reviewed so far. */
  moves: readonly ReviewedMove[]
  /** The moves that get a dot. */
  marked: readonly ReviewedMove[]
  pathOf: (turn: number) => string
}

const MOST_POINTS = 300

// How near to a dot a finger must come, in pixels.
const REACH = 24

/** How a game went. A press opens a move, as the links around it do for the keyboard. */
export function CourseChart({ whole, moves, marked, pathOf }: CourseChartProps): ReactElement {
  const { words, navigate } = useGame()
  const { measure, heights } = useMemo(() => courseOf(whole, moves), [whole, moves])
  const turns = whole.position.turn
  const across = (turn: number): number => (100 * (turn - 1)) / Math.max(1, turns - 1)
  const stride = Math.ceil(turns / MOST_POINTS)
  const points = moves
    .filter((_, i) => i % stride === 0 || i === moves.length - 1)
    .map((move) => `${across(move.turn)},${100 - heights.get(move.turn)!}`)

  function open({ clientX, clientY, currentTarget }: MouseEvent<Element>): void {
    const { left, bottom, width, height } = currentTarget.getBoundingClientRect()
    const distanceTo = ({ turn }: ReviewedMove): number =>
      Math.hypot(
        left + (width * across(turn)) / 100 - clientX,
        bottom - (height * heights.get(turn)!) / 100 - clientY,
      )
    const [dot] = marked
      .filter((move) => distanceTo(move) <= REACH)
      .sort((a, b) => distanceTo(a) - distanceTo(b))
    const share = Math.min(1, Math.max(0, (clientX - left) / width))
    navigate(pathOf(dot?.turn ?? 1 + Math.round(share * (turns - 1))))
  }

  return (
    <section className="lg-card">
      <h2 className="lg-label">{words.measures[measure]}</h2>
      <svg
        className="lg-chart"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        aria-hidden
        onClick={open}
      >
        <polygon
          points={`${across(moves[0]!.turn)},100 ${points.join(' ')} ${across(moves.at(-1)!.turn)},100`}
        />
        <polyline points={points.join(' ')} />
        {marked.map(({ turn, verdict }) => (
          <path
            key={turn}
            className="lg-dot"
            data-verdict={verdict}
            d={`M${across(turn)},${100 - heights.get(turn)!}h0`}
          />
        ))}
      </svg>
      <p className="lg-small lg-chart-ends" aria-hidden>
        {words.chartEnds.map((end) => (
          <span key={end}>{end}</span>
        ))}
      </p>
      <p className="lg-small">{words.fairness}</p>
    </section>
  )
}
