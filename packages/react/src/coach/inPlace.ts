import { repliesTo, type Request } from '@lines/coach/worker'

/**
 * Stands in for the worker, on the caller's own thread. This is `#coach-thread` under Node, which has
 * no `Worker`, and under `require`, where Jest could not even parse the other's `import.meta`.
 */
export function startThread(): Worker {
  const thread = {
    onmessage: null as ((event: { data: unknown }) => void) | null,
    postMessage(request: Request) {
      for (const data of repliesTo(request)) {
        thread.onmessage?.({ data })
        if (!thread.onmessage) return
      }
    },
    terminate: () => void (thread.onmessage = null),
  }
  return thread as unknown as Worker
}
