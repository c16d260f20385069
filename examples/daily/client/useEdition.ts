import type { Move } from '@lines/core'
import { useCallback, useEffect, useRef, useState } from 'react'
import type { Edition } from '../server/contest.js'
import { ask, type Answer } from './api.js'

const SLOW_MS = 500

/** What the reader is told of a request that failed. */
export interface Problem {
  message: string
  /** Makes the request again, if that may help. */
  retry?: (() => void) | undefined
}

/** The edition on the screen, and what the reader can do with it. */
export interface Reading {
  edition: Edition | undefined
  problem: Problem | undefined
  /** Whether the reader has waited long enough to wonder. */
  isSlow: boolean
  /** Shows a day. With none, the server chooses. */
  open: (day?: string) => void
  start: (name: string) => void
  /** Sends a move of the edition's game. It rejects if the server did not play it. */
  send: (move: Move) => Promise<void>
}

/** Keeps the page in step with the server, which holds the game. */
export function useEdition(): Reading {
  const [edition, setEdition] = useState<Edition>()
  const [problem, setProblem] = useState<Problem>()
  const [isSlow, setSlow] = useState(false)
  const isWaiting = useRef(false)
  /** The day and turn of a move that got no answer, and so may have been played. */
  const unanswered = useRef('')

  /**
   * Makes one of the reader's requests, unless another is under way. A move has no `retry`, because
   * the board itself shows its wait and takes its ball back.
   */
  const request = useCallback(async (path: string, body?: object, retry?: () => void) => {
    if (isWaiting.current) return undefined
    isWaiting.current = true
    setProblem(undefined)
    const timer = retry && setTimeout(() => setSlow(true), SLOW_MS)
    const answer = await ask(path, body)
    clearTimeout(timer)
    setSlow(false)
    isWaiting.current = false
    if (answer.ok) setEdition((shown) => merge(shown, answer.edition))
    else setProblem({ message: answer.message, retry: answer.canRetry ? retry : undefined })
    return answer
  }, [])

  const open = useCallback(
    function open(day?: string): Promise<Answer | undefined> {
      return request(day ? `edition/${day}` : 'edition', undefined, () => void open(day))
    },
    [request],
  )
  useEffect(() => void open(), [open])

  // Another tab may have played meanwhile, or midnight passed.
  useEffect(() => {
    if (!edition) return undefined
    const { day, today } = edition
    async function catchUp(): Promise<void> {
      const answer = await ask(`edition/${day}`)
      if (!answer.ok) return
      const latest = answer.edition
      // A game stays until the reader leaves it, but an unused form moves on to the new day.
      if (!latest.game && day === today && today < latest.today) await open(latest.today)
      else setEdition((shown) => (shown?.day === day ? merge(shown, latest) : shown))
    }
    const onFocus = (): void => void catchUp()
    addEventListener('focus', onFocus)
    return () => removeEventListener('focus', onFocus)
  }, [edition, open])

  async function start(name: string): Promise<void> {
    const answer = await request('start', { name }, () => void start(name))
    if (!answer?.ok && answer?.code === 'already-started') await open()
  }

  async function send(move: Move): Promise<void> {
    const { day, game } = edition!
    const { turn } = game!.position
    const answer = await request(`move/${day}`, { turn, ...move })
    if (answer?.ok) return
    if (answer?.code === 'no-answer') unanswered.current = `${day} ${turn}`
    if (answer?.code === 'other-turn' && (await open(day))?.ok)
      setProblem({
        message:
          unanswered.current === `${day} ${turn}`
            ? 'Your move did reach the server. Here is your game now.'
            : 'Your game had moved on, perhaps in another tab. Here it is now.',
      })
    throw new Error(answer?.message)
  }

  return {
    edition,
    problem,
    isSlow,
    send,
    open: (day) => void open(day),
    start: (name) => void start(name),
  }
}

/** Only a later turn replaces a day's game, so a slow answer takes back no move. */
function merge(shown: Edition | undefined, sent: Edition): Edition {
  if (!shown?.game || sent.day !== shown.day) return sent
  const ahead = (sent.game?.position.turn ?? -1) - shown.game.position.turn
  if (ahead < 0) return shown
  return ahead > 0 ? sent : { ...sent, game: shown.game }
}
