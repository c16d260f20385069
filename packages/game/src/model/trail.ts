import type { Route } from './routes.js'

/** A page that has been opened. */
export interface Stop {
  /** Stays the same for as long as the page keeps its state. */
  readonly id: number
  readonly path: string
  readonly kind: string
  /** What the page wants back on a return, such as its scroll position. */
  readonly kept: Map<string, unknown>
}

/** The pages that led to the open one, which is the last. It holds at most one of each kind. */
export type Trail = readonly Stop[]

// The kinds of page that start a trail afresh.
const STARTS = ['play', 'stage', 'journey', 'today']

/** The trail after a page is opened. Coming to a kind of page again forgets those that followed it. */
export function arrive(trail: Trail, path: string, route: Route): Trail {
  const kind = route.view === 'review' && (route.turn ?? route.lesson) ? 'move' : route.view
  const index = trail.findIndex((stop) => stop.kind === kind)
  if (trail[index]?.path === path) return trail.slice(0, index + 1)
  const id = Math.max(0, ...trail.map((stop) => stop.id)) + 1
  // No way back leads to a link that did not open.
  const earlier = STARTS.includes(kind) ? [] : trail.slice(0, index < 0 ? undefined : index)
  return [...earlier.filter((stop) => stop.kind !== 'problem'), { id, path, kind, kept: new Map() }]
}

/** The trail after the open page has changed its own path. */
export function stepTo(trail: Trail, path: string): Trail {
  return [...trail.slice(0, -1), { ...trail.at(-1)!, path }]
}
