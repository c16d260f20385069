import { colors } from '@lines/core'
import { LinesBall } from '@lines/react'
import { animate } from 'framer-motion/dom/mini'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { mayMove } from '../state/looks.js'
import { sounds } from '../state/sounds.js'

const BALLS = 20
const SECONDS = 2

// Silver would be lost on the light theme.
const CONFETTI = colors.filter((color) => color !== 'silver')

/** Cheers each time that there is a new `text`, but not for one that was there when the game was opened. */
export function Celebration({ text, quiet }: { text?: string; quiet: boolean }): ReactElement {
  const [lastText, setLastText] = useState(text)
  const [cheering, setCheering] = useState(false)
  if (text !== lastText) {
    setLastText(text)
    setCheering(text !== undefined)
  }

  const stage = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!cheering) return undefined
    sounds.fanfare()
    const flights = mayMove() ? [...stage.current!.querySelectorAll('.lines-ball')].map(toss) : []
    const timer = setTimeout(() => setCheering(false), SECONDS * 1000)
    return () => {
      clearTimeout(timer)
      for (const flight of flights) flight.cancel()
    }
  }, [cheering, text])

  return (
    <div ref={stage} className="celebration" aria-live="polite">
      {cheering &&
        Array.from({ length: BALLS }, (_, i) => (
          <LinesBall key={i} color={CONFETTI[i % CONFETTI.length]!} symbols={false} />
        ))}
      {cheering && <b className={quiet ? 'hidden' : undefined}>{text}</b>}
    </div>
  )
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
