import type { Rules } from '@lines/core'
import type { ReactElement } from 'react'

/** Storybook reads types only from a component's props, so this one takes the rules as its props. */
export function RuleFields(rules: Rules): ReactElement {
  return <pre>{JSON.stringify(rules)}</pre>
}
