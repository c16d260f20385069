import { generatePuzzle, type GenerateOptions } from '@lines/puzzles/generate'

/** Stands in for the worker under Node and Jest, which have none. This is `#puzzle-thread` there. */
export function startThread(): Worker {
  const thread = {
    onmessage: null as ((event: { data: unknown }) => void) | null,
    postMessage: (options: GenerateOptions) =>
      thread.onmessage?.({ data: generatePuzzle(options) }),
    terminate: () => undefined,
  }
  return thread as unknown as Worker
}
