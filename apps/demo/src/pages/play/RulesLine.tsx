import type { Rules } from '@lines/core'
import type { ReactElement } from 'react'
import { describeRules } from '../../model/describeRules.js'
import { usePageWords } from '../../state/words.js'

/** Rules of the player's own, in one line. */
export function RulesLine({ rules }: { rules: Rules }): ReactElement {
  return <p className="mode-line rules-line">{describeRules(rules, usePageWords())}</p>
}
