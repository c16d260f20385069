import { findPath, type Layout, type Move } from '@lines/core'
import type { ReactElement } from 'react'

/** A move to draw, on the board that it is played on. A costly move's arrow is dashed. */
export interface Arrow {
  position: Layout
  move: Move
  tone: 'good' | 'bad'
}

/** The path of each move, laid over the grid beside it. */
export function Arrows({ arrows }: { arrows: Arrow[] }): ReactElement | undefined {
  if (!arrows[0]) return undefined
  const { width, height } = arrows[0].position.rules
  return (
    <svg className="lg-arrows" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      {arrows.map(({ position, move, tone }, i) => {
        // Two arrows along one path run side by side.
        const middle = 0.5 + (arrows.length > 1 ? (i - 0.5) * 0.18 : 0)
        const points = findPath(position, move.from, move.to)?.map((cell): Point => [
          (cell % width) + middle,
          Math.floor(cell / width) + middle,
        ])
        return points && <Stroke key={i} {...{ points, tone }} />
      })}
    </svg>
  )
}

type Point = [x: number, y: number]

function Stroke({ points, tone }: { points: Point[]; tone: Arrow['tone'] }): ReactElement {
  const towards = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
    x + (toX - x) * share,
    y + (toY - y) * share,
  ]
  const [[x, y], [lastX, lastY]] = [points.at(-1)!, points.at(-2)!]
  // It starts at the edge of the ball, so that the ball's shape stays in view.
  const line = [towards(points[0]!, points[1]!, 0.3), ...points.slice(1)].join(' ')
  const angle = (Math.atan2(y - lastY, x - lastX) * 180) / Math.PI
  return (
    <g data-tone={tone}>
      <polyline points={line} />
      <path d="M0.26,0L-0.12,0.2V-0.2z" transform={`translate(${x} ${y}) rotate(${angle})`} />
    </g>
  )
}
