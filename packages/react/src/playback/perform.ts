import type { Rules } from '@lines/core'
import { cellIn, pieceIn } from '../elements.js'
import { later } from '../timers.js'
import { clockOf, startStep, stopReplies } from './animate.js'
import type { Actor, Step, Timeline } from './timeline.js'

/**
 * Animates a turn's actors on a grid, as if it had begun at `since`, or with `fadeOnly` just fades
 * them. Returns what stops them, which the caller does when the turn is over.
 */
export function performTurn(
  grid: HTMLElement,
  rules: Rules,
  { actors, duration }: Timeline,
  { since, fadeOnly }: { since: number; fadeOnly: boolean },
): () => void {
  const span = { since, until: duration }
  for (const old of grid.querySelectorAll('[data-acted]')) old.removeAttribute('data-acted')
  const isHosts = actors.some(({ kind }) => kind === 'ghost') && hostClears(grid)
  const stops = actors.flatMap((actor) => {
    const element = elementOf(grid, actor)
    // Two fades on one element would fight, and the last tells the story.
    const steps = fadeOnly ? actor.steps.slice(-1) : actor.steps
    if (!element) return []
    element.dataset.acted = actor.steps[0]!.effect
    const start = (step: Step): (() => void) => startStep(element, rules, step, span, fadeOnly)
    return steps.flatMap((step) =>
      step.effect === 'burst' && isHosts
        ? [
            start({ ...step, effect: 'linger' }),
            handOver(element.firstElementChild!, since + step.at),
          ]
        : start(step),
    )
  })
  return () => [...stops, stopReplies].forEach((stop) => stop())
}

function hostClears(grid: HTMLElement): boolean {
  return getComputedStyle(grid).getPropertyValue('--_clear-effect').trim() === 'none'
}

/** Marks a ball at the moment that it clears, for the host's styles to animate. */
function handOver(ball: Element, time: number): () => void {
  const cancel = later(ball, time - clockOf(ball), () => ball.part.add('clearing'))
  return () => {
    cancel()
    ball.part.remove('clearing')
  }
}

function elementOf(grid: HTMLElement, { id, kind, cell }: Actor): HTMLElement | null | undefined {
  if (kind === 'ball') return pieceIn(grid, cell)
  const selector = kind === 'coming' ? '.lines-coming' : `[data-actor="${id}"]`
  return cellIn(grid, cell)?.querySelector<HTMLElement>(selector)
}
