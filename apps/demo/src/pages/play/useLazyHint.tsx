import type { Position } from '@lines/core'
import { useState, type ReactNode } from 'react'
import type { ModeGame } from '../../state/modeGame.js'
import { notify } from '../../state/notices.js'
import type { HintMarks, HintText } from './HintText.js'

/** A hint whose code and words load when it is first asked for. It works while `sentence` is on the page. */
export function useLazyHint(
  playing: ModeGame,
  position: Position,
): { marks: HintMarks; sentence: ReactNode; ask: () => void } {
  const [request, setRequest] = useState<{ position: Position; Text: typeof HintText }>()
  const [marks, setMarks] = useState<HintMarks>({})
  if (request && request.position !== position) setRequest(undefined)

  async function load(): Promise<void> {
    const { HintText, loadWords } = await import('./HintText.js')
    await loadWords()
    setRequest({ position, Text: HintText })
  }

  return {
    marks,
    sentence: request && <request.Text {...{ playing, request }} onMarks={setMarks} />,
    ask: () => void load().catch(() => notify({ text: (words) => words.coachFailed })),
  }
}
