import { LinesBoard, useLinesStore, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { createCoach, useHint } from '@lines/react/coach'
import type { ReactElement } from 'react'

// Create the coach once. Its worker loads with the first question.
const coach = createCoach()

export function WithHints(looks: LinesLooks): ReactElement {
  const store = useLinesStore({ rules: { preset: 'lines98', opening: 16 } })
  const hint = useHint(coach, store)
  return (
    <>
      <LinesBoard {...looks} store={store} hint={hint.move} highlights={hint.highlights} />
      <button onClick={hint.ask}>Hint</button>
      <p aria-live="polite" style={{ minHeight: '1.5em' }}>
        {hint.text}
      </p>
    </>
  )
}
