import { findPath, PASS, type Position } from '@lines/core'
import type { Remark } from '@lines/react/coach'
import { useLayoutEffect, useRef, type ReactElement } from 'react'

/** The path of each move as an arrow, laid over the grid beside it. A costly move's is dashed. */
export function Arrows({
  position,
  remarks,
}: {
  position: Position
  remarks: Remark[]
}): ReactElement {
  const { width, height } = position.rules
  const svg = useRef<SVGSVGElement>(null)
  useLayoutEffect(() => coverCells(svg.current!), [])

  return (
    <svg ref={svg} className="arrows" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      {remarks.map(({ move, tone }, i) => {
        if (move.from === PASS.from) return null
        // Two arrows along one path run side by side.
        const middle = 0.5 + (remarks.length > 1 ? (i - 0.5) * 0.18 : 0)
        const points = findPath(position, move.from, move.to)!.map((cell): Point => [
          (cell % width) + middle,
          Math.floor(cell / width) + middle,
        ])
        return <Arrow key={i} {...{ points, tone }} />
      })}
    </svg>
  )
}

type Point = [x: number, y: number]

function Arrow({ points, tone }: { points: Point[]; tone: Remark['tone'] }): ReactElement {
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

/** Keeps an element exactly over the cells of the board that it stands in, until what it returns is called. */
function coverCells(element: SVGSVGElement): () => void {
  const board = element.parentElement!
  const observer = new ResizeObserver(() => {
    const cells = board.querySelectorAll('[data-cell]')
    const [outer, first, last] = [board, cells[0]!, cells[cells.length - 1]!].map((each) =>
      each.getBoundingClientRect(),
    ) as [DOMRect, DOMRect, DOMRect]
    Object.assign(element.style, {
      left: `${first.left - outer.left}px`,
      top: `${first.top - outer.top}px`,
      width: `${last.right - first.left}px`,
      height: `${last.bottom - first.top}px`,
    })
  })
  observer.observe(board)
  return () => observer.disconnect()
}
