import type { Position } from '@lines/core'
import { useLinesState } from '@lines/react'
import { Suspense, useState, type ReactNode } from 'react'
import { useWords } from '../shell/context.js'
import { Boundary } from '../ui/Boundary.js'
import { lazyPart } from '../ui/lazyPart.js'
import type { HintMarks } from './HintText.js'
import type { ModeGame } from './modeGame.js'

const HintText = lazyPart(() => import('./HintText.js'), 'HintText')

/** A hint whose code and words load when it is first asked for. It works while `sentence` is on the page. */
export function useLazyHint(playing: ModeGame): {
  marks: HintMarks
  sentence: ReactNode
  ask: () => void
} {
  const words = useWords()
  const [request, setRequest] = useState<{ position: Position }>()
  const [marks, setMarks] = useState<HintMarks>({})
  const { store } = playing
  const isOutdated = useLinesState(
    store,
    ({ game }) => request && request.position !== game.position,
  )
  if (isOutdated) setRequest(undefined)
  return {
    marks,
    sentence: request && (
      <Boundary attempt={request} fallback={<span className="lg-error">{words.notLoaded}</span>}>
        <Suspense>
          <HintText {...{ playing, request }} onMarks={setMarks} />
        </Suspense>
      </Boundary>
    ),
    ask: () => setRequest({ position: store.getState().game.position }),
  }
}
