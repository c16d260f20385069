import type { Rules } from '@lines/core'
import { cellIn, pieceIn } from '../elements.js'
import { startStep } from './animate.js'
import type { Actor, Timeline } from './timeline.js'

/**
 * Animates a turn's actors on a grid, or with `fadeOnly` just fades them. Returns what stops them
 * without a trace, which the caller does when the turn is over.
 */
export function performTurn(
  grid: HTMLElement,
  rules: Rules,
  { actors, duration }: Timeline,
  fadeOnly: boolean,
): () => void {
  const stops = actors.flatMap((actor) => {
    const element = elementOf(grid, actor)
    // Two fades on one element would fight, and the last tells the story.
    const steps = fadeOnly ? actor.steps.slice(-1) : actor.steps
    return element
      ? steps.map((step) => startStep(element, rules, step, { until: duration, fadeOnly }))
      : []
  })
  return () => stops.forEach((stop) => stop())
}

function elementOf(grid: HTMLElement, { id, kind, cell }: Actor): HTMLElement | null | undefined {
  if (kind === 'ball') return pieceIn(grid, cell)
  const selector = kind === 'coming' ? '.lines-coming' : `[data-actor="${id}"]`
  return cellIn(grid, cell)?.querySelector<HTMLElement>(selector)
}
