// Nothing on the first screen imports this, so it loads with the first hint.
import { colors } from '@lines/core'
import { createCoach, type Coach, type CoachMessages } from '@lines/react/coach'
import { withMessages } from '../locales/messages.js'
import { useGame } from './context.js'
import { loaded } from './loads.js'
import type { Visit } from './visit.js'

/** The visit's coach. */
export function useCoach(): Coach {
  return useGame().visit.once(coachOf)
}

/** The coach's sentences in the player's language. The component is suspended until they have loaded. */
export function useSentences(): CoachMessages {
  const { words, messages } = useGame()
  const names = Object.fromEntries(colors.map((color) => [color, words.board[color]]))
  const usual = { ...loaded(words.loadSentences).default, ...names }
  // No language has this one, so `withMessages` would leave it out.
  const countBalls = messages?.sentences?.countBalls
  return { ...withMessages(usual, messages?.sentences), countBalls }
}

/** A new coach. Most pages share the visit's. */
export function coachOf({ notify, host }: Visit): Coach {
  const { startWorker } = host()
  return createCoach({
    onError: () => notify({ text: (words) => words.coachFailed, brief: true }),
    startWorker: startWorker && (() => startWorker('coach')),
  })
}
