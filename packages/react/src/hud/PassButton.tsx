import { PASS, type Move } from '@lines/core'
import type { ReactElement } from 'react'
import { withEnglish } from '../messages.js'
import { useLooks } from './boardLooks.js'
import { LinesButton } from './LinesButton.js'

interface PassButtonProps {
  /** A hint of `PASS` lights it up. */
  hint: Move | null | undefined
  disabled: boolean
  onPass: () => void
}

/** The button that gives up a turn. */
export function PassButton({ hint, disabled, onPass }: PassButtonProps): ReactElement {
  return (
    <LinesButton
      className="lines-pass"
      tone={hint?.from === PASS.from ? 'primary' : 'plain'}
      disabled={disabled}
      // The second click of a double click would give up another turn.
      onClick={({ detail }) => detail === 2 || onPass()}
    >
      {withEnglish(useLooks({}).messages).pass}
    </LinesButton>
  )
}
