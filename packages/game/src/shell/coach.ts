// Nothing on the first screen imports this, so it loads with the first hint.
import { colors } from '@lines/core'
import { createCoach, type Coach, type CoachMessages } from '@lines/react/coach'
import type { Words } from '../locales/en.js'
import { useGame } from './context.js'
import type { Visit } from './visit.js'

/** The visit's coach. */
export function useCoach(): Coach {
  return useGame().visit.once(coachOf)
}

/** The coach's sentences in the player's language. The component is suspended until they have loaded. */
export function useSentences(): CoachMessages {
  const { visit, words, messages } = useGame()
  const loads = visit.once(sentenceLoadsOf)
  const load = loads.get(words.loadSentences) ?? startLoad(words, loads)
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- React 18 has no `use`
  if (!load.sentences) throw load.error ?? load.done
  const names = Object.fromEntries(colors.map((color) => [color, words.board[color]]))
  return {
    ...load.sentences,
    ...messages?.board,
    ...names,
    ...messages?.sentences,
  } as CoachMessages
}

interface Load {
  done?: Promise<unknown>
  sentences?: CoachMessages
  error?: unknown
}

/** A new coach. Most pages share the visit's. */
export function coachOf({ notify, host }: Visit): Coach {
  const { startWorker } = host()
  return createCoach({
    onError: () => notify({ text: (words) => words.coachFailed, brief: true }),
    startWorker: startWorker && (() => startWorker('coach')),
  })
}

function sentenceLoadsOf(): Map<unknown, Load> {
  return new Map()
}

function startLoad({ loadSentences }: Words, loads: Map<unknown, Load>): Load {
  const load: Load = {}
  load.done = loadSentences().then(
    (module) => (load.sentences = module.default),
    (error: unknown) => (load.error = error),
  )
  loads.set(loadSentences, load)
  return load
}
