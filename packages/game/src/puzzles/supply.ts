import { startThread } from '#puzzle-thread'
import type { Puzzle } from '@lines/puzzles'
import type { Visit } from '../shell/visit.js'

/** New puzzles, each made in a worker of its own. */
export interface Supply {
  /** Starts on a puzzle, unless one of that difficulty is ready or on its way. It rejects if the worker fails. */
  prepare: (difficulty: number) => Promise<Puzzle>
  /** Forgets that puzzle, now that it has been served. */
  use: (difficulty: number) => void
  close: () => void
}

/** A visit's supply. */
export function supplyOf({ host }: Visit): Supply {
  const stock = new Map<number, Promise<Puzzle>>()
  let workers = new Set<Worker>()

  async function make(difficulty: number): Promise<Puzzle> {
    const asked = workers
    const worker = await (host().startWorker?.('puzzles') ?? startThread())
    // The supply was closed while the host started it. As with any cancelled puzzle, none comes.
    if (asked !== workers) return new Promise(() => worker.terminate())
    workers.add(worker)
    return new Promise<Puzzle>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Puzzle>) => resolve(data)
      worker.onerror = (event) => (event.preventDefault(), reject(new Error(event.message)))
      worker.postMessage({ seed: Math.random(), difficulty })
    }).finally(() => (worker.terminate(), workers.delete(worker)))
  }

  const use = (difficulty: number): void => void stock.delete(difficulty)
  return {
    use,
    prepare(difficulty) {
      if (!stock.has(difficulty)) {
        stock.set(difficulty, make(difficulty))
        stock.get(difficulty)!.catch(() => use(difficulty))
      }
      return stock.get(difficulty)!
    },
    close() {
      for (const worker of workers) worker.terminate()
      workers = new Set()
      stock.clear()
    },
  }
}
