import { pickPublic, type Cell } from '@lines/core'
import { useCallback, useEffect, useRef, useState } from 'react'
import type { Edition } from '../server/contest.js'
import { ask, type Answer } from './api.js'

/** The edition on the screen, and what the reader can do with it. */
export interface Reading {
  edition?: Edition
  /** Why the last request failed, or an empty string. */
  problem: string
  /** Shows a day. With none, the server chooses. */
  open: (day?: string) => void
  start: (name: string) => void
  pick: (cell: Cell | null) => void
}

/** Keeps the page in step with the server, which holds the game. */
export function useEdition(): Reading {
  const [edition, setEdition] = useState<Edition>()
  const [problem, setProblem] = useState('')
  const isSending = useRef(false)

  const show = useCallback((answer: Answer) => {
    setProblem(answer.ok ? '' : answer.message)
    if (answer.ok) setEdition((shown) => merge(shown, answer.edition))
  }, [])
  const open = useCallback(
    (day?: string) => void ask(day ? `edition/${day}` : 'edition').then(show),
    [show],
  )

  // Another tab may have played meanwhile, or midnight passed. A game stays until the reader leaves it.
  const dayInPlay = edition?.game ? edition.day : undefined
  useEffect(() => open(), [open])
  useEffect(() => {
    const catchUp = (): void => open(dayInPlay)
    addEventListener('focus', catchUp)
    return () => removeEventListener('focus', catchUp)
  }, [open, dayInPlay])

  async function send(path: string, body: object, day?: string): Promise<void> {
    if (isSending.current) return
    isSending.current = true
    const answer = await ask(path, body)
    isSending.current = false
    show(answer)
    if (answer.ok) return
    if (answer.code === 'already-started') open()
    if (answer.code === 'other-turn') {
      const latest = await ask(`edition/${day}`)
      show(latest)
      if (latest.ok) setProblem('Your game had moved on, perhaps in another tab. Here it is now.')
    }
  }

  function pick(cell: Cell | null): void {
    if (!edition?.game || isSending.current) return
    const { game, move } = pickPublic(edition.game, cell)
    setEdition({ ...edition, game })
    if (move) void send(`move/${edition.day}`, { turn: game.position.turn, ...move }, edition.day)
  }

  return { edition, problem, open, pick, start: (name) => void send('start', { name }) }
}

/** Only a later turn replaces the game, so a slow answer takes back no move and drops no selection. */
function merge(shown: Edition | undefined, sent: Edition): Edition {
  if (!shown?.game) return sent
  if (sent.day !== shown.day) return sent.day > shown.day ? sent : shown
  const ahead = (sent.game?.position.turn ?? -1) - shown.game.position.turn
  if (ahead < 0) return shown
  return ahead > 0 ? sent : { ...sent, game: shown.game }
}
