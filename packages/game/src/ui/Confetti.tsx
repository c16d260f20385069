import { colors } from '@lines/core'
import { LinesBall, type LinesLooks } from '@lines/react'
import { animate } from 'framer-motion/dom/mini'
import { useEffect, useRef, type ReactElement } from 'react'
import { useGame } from '../shell/context.js'

const BALLS = 20

// Silver would be lost on the light theme.
const COLORS = colors.filter((color) => color !== 'silver')

/** Balls that fly up once, over a celebration. */
export default function Confetti(): ReactElement {
  const { motion } = useGame().looks
  const stage = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const flights = mayMove(motion) ? [...stage.current!.children].map(toss) : []
    return () => flights.forEach((flight) => flight.cancel())
  }, [motion])
  return (
    <div ref={stage} className="lg-confetti">
      {Array.from({ length: BALLS }, (_, i) => (
        <LinesBall key={i} color={COLORS[i % COLORS.length]!} symbols={false} />
      ))}
    </div>
  )
}

/** Whether the game's own parts may move, as the board's do. */
function mayMove(motion: LinesLooks['motion']): boolean {
  return motion === 'system'
    ? !matchMedia('(prefers-reduced-motion: reduce)').matches
    : motion === 'full'
}

/** Throws a ball up from the middle, in a fan with the others, and lets it fall. */
function toss(ball: Element, index: number): { cancel: () => void } {
  const across = (index / (BALLS - 1) - 0.5) * 130
  const up = 110 + ((index * 7) % 5) * 24
  const times = Array.from({ length: 17 }, (_, i) => i / 16)
  const transform = times.map((t) => `translate(${across * t}cqi, ${200 * t * t - up * t}cqi)`)
  const opacity = times.map((t) => t && Math.min(1, 4 * (1 - t)))
  return animate(
    ball,
    { transform, opacity },
    { duration: 1.3, delay: 0.3 + ((index * 3) % 7) * 0.04, ease: 'linear' },
  )
}
