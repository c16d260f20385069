/**
 * A `connect` function that many may call. `start` runs at the first connection, and its signal
 * aborts once the last has ended.
 */
export function sharedConnection(start: (signal: AbortSignal) => void): () => () => void {
  const connections = new Set<object>()
  let running: AbortController | undefined
  function stopIfUnused(): void {
    if (connections.size) return
    running?.abort()
    running = undefined
  }
  return () => {
    const connection = {}
    connections.add(connection)
    if (!running) start((running = new AbortController()).signal)
    return () => {
      connections.delete(connection)
      // React connects again at once, as does a page that swaps one board for another.
      queueMicrotask(stopIfUnused)
    }
  }
}

/** Calls back when the page is in view or online again, until the signal aborts. */
export function followReturns(onReturn: () => void, signal: AbortSignal): void {
  listen(globalThis.window, 'online', signal, onReturn)
  listen(globalThis.document, 'visibilitychange', signal, () => document.hidden || onReturn())
}

/** Listens until the signal aborts. A server has no page to listen to. */
export function listen<E extends Event>(
  target: EventTarget | undefined,
  type: string,
  signal: AbortSignal,
  listener: (event: E) => unknown,
): void {
  target?.addEventListener(type, (event) => listener(event as E), { signal })
}
