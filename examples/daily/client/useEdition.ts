import { pickPublic, type Cell, type Move } from '@lines/core'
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
  pick: (cell: Cell | null) => void
}

/** Keeps the page in step with the server, which holds the game. */
export function useEdition(): Reading {
  const [edition, setEdition] = useState<Edition>()
  const [problem, setProblem] = useState<Problem>()
  const [isSlow, setSlow] = useState(false)
  const isWaiting = useRef(false)
  /** The day and turn of a move that got no answer, and so may have been played. */
  const unanswered = useRef('')

  /** Makes one of the reader's requests, unless another is under way. */
  const request = useCallback(async (retry: () => void, path: string, body?: object) => {
    if (isWaiting.current) return undefined
    isWaiting.current = true
    setProblem(undefined)
    const timer = setTimeout(() => setSlow(true), SLOW_MS)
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
      return request(() => void open(day), day ? `edition/${day}` : 'edition')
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
    const answer = await request(() => void start(name), 'start', { name })
    if (codeOf(answer) === 'already-started') await open()
  }

  async function send(day: string, turn: number, move: Move): Promise<void> {
    const retry = (): void => void send(day, turn, move)
    const code = codeOf(await request(retry, `move/${day}`, { turn, ...move }))
    if (code === 'no-answer') unanswered.current = `${day} ${turn}`
    if (code !== 'other-turn' || !(await open(day))?.ok) return
    setProblem({
      message:
        unanswered.current === `${day} ${turn}`
          ? 'Your move did reach the server. Here is your game now.'
          : 'Your game had moved on, perhaps in another tab. Here it is now.',
    })
  }

  function pick(cell: Cell | null): void {
    if (!edition?.game || isWaiting.current) return
    const { game, move } = pickPublic(edition.game, cell)
    setEdition({ ...edition, game })
    if (move) void send(edition.day, game.position.turn, move)
  }

  return {
    edition,
    problem,
    isSlow,
    pick,
    open: (day) => void open(day),
    start: (name) => void start(name),
  }
}

const codeOf = (answer?: Answer): string | undefined => (answer?.ok ? undefined : answer?.code)

/** Only a later turn replaces a day's game, so a slow answer takes back no move and drops no selection. */
function merge(shown: Edition | undefined, sent: Edition): Edition {
  if (!shown?.game || sent.day !== shown.day) return sent
  const ahead = (sent.game?.position.turn ?? -1) - shown.game.position.turn
  if (ahead < 0) return shown
  return ahead > 0 ? sent : { ...sent, game: shown.game }
}
