import type { Rules } from '@lines/core'
import { cellIn, pieceIn } from '../elements.js'
import { startStep } from './animate.js'
import type { Actor, Timeline } from './timeline.js'

/**
 * Animates a turn's actors on a grid, or with `fadeOnly` just fades them. Returns what stops them
 * without a trace, which the caller does when the turn is over.
 *
 * Actors that appear later are not laid out until the first of them is due, so the frame that
 * answers the player's click draws little but the rolling ball.
 */
export function performTurn(
  grid: HTMLElement,
  rules: Rules,
  { actors, duration }: Timeline,
  fadeOnly: boolean,
): () => void {
  const stops: (() => void)[] = []
  const waiting: [HTMLElement, Actor][] = []

  function start(element: HTMLElement, { steps }: Actor, elapsed: number): void {
    // Two fades on one element would fight, and the last tells the story.
    for (const step of fadeOnly ? steps.slice(-1) : steps) {
      const shifted = { ...step, at: step.at - elapsed }
      stops.push(startStep(element, rules, shifted, { until: duration - elapsed, fadeOnly }))
    }
  }
  for (const actor of actors) {
    const element = elementOf(grid, actor)
    if (!element) continue
    if (appearsLater(actor)) {
      element.style.display = 'none'
      waiting.push([element, actor])
    } else start(element, actor, 0)
  }

  if (waiting.length) {
    const entrance = Math.min(...waiting.map(([, { steps }]) => steps[0]!.at))
    const reveal = (): void => waiting.forEach(([{ style }]) => style.removeProperty('display'))
    const timer = setTimeout(() => {
      reveal()
      for (const [element, actor] of waiting) start(element, actor, entrance)
    }, entrance)
    stops.push(reveal, () => clearTimeout(timer))
  }
  return () => stops.splice(0).forEach((stop) => stop())
}

/** A ball that bursts is there from the start, unless this turn brought it. */
function appearsLater({ steps }: Actor): boolean {
  const { effect, at } = steps[0]!
  return at > 0 && effect !== 'burst'
}

function elementOf(grid: HTMLElement, { id, kind, cell }: Actor): HTMLElement | null | undefined {
  if (kind === 'ball') return pieceIn(grid, cell)
  const selector = kind === 'coming' ? '.lines-coming' : `[data-actor="${id}"]`
  return cellIn(grid, cell)?.querySelector<HTMLElement>(selector)
}
