import type { Rules } from '@lines/core'
import type { ReactElement } from 'react'
import { describeRules } from '../model/describeRules.js'
import { useGame } from '../shell/context.js'

/** Rules of the player's own, in one line. */
export function RulesLine({ rules }: { rules: Rules }): ReactElement {
  const { words, offer } = useGame()
  return <p className="lg-mode-line lg-rules-line">{describeRules(rules, words, offer)}</p>
}
