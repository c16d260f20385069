import type { ReactElement } from 'react'
import { describeRules } from '../../model/describeRules.js'
import type { Mode } from '../../model/modes.js'
import { useWords } from '../../state/words.js'

/** What is special about a mode, in one line. */
export function ModeLine({ mode }: { mode: Mode }): ReactElement {
  const words = useWords()
  return (
    <p className="mode-line">
      {mode.start === 'linked-rules'
        ? describeRules(mode.rules, words)
        : words.modes[mode.name].about}
    </p>
  )
}
