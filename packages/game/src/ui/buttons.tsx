import { LinesButton, type LinesButtonProps } from '@lines/react'
import { useRef, type ReactElement, type Ref } from 'react'
import { useGame } from '../shell/context.js'
import { Link, type LinkProps } from './Link.js'

/** The board's button, in the game's theme. */
export function Button(
  props: LinesButtonProps & { buttonRef?: Ref<HTMLButtonElement> },
): ReactElement {
  const { buttonRef, className = '', ...button } = props
  const { theme } = useGame().looks
  return (
    <LinesButton {...button} ref={buttonRef} theme={theme} className={`lg-button ${className}`} />
  )
}

/** A link that looks like a button. */
export function ButtonLink({ tone, ...link }: LinkProps & { tone?: 'primary' }): ReactElement {
  return <Link {...link} className={`lines-button lg-button${tone ? ' lines-primary' : ''}`} />
}

/** A button that asks for a file. */
export function FileButton(props: { label: string; onFile: (file: File) => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button onClick={() => input.current!.click()}>{props.label}</Button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={props.label}
        onChange={({ target }) => {
          if (target.files?.[0]) props.onFile(target.files[0])
          // Or the same file could not be chosen again.
          target.value = ''
        }}
      />
    </>
  )
}
