import { forwardRef, useState, type ComponentPropsWithoutRef } from 'react'
import { classes } from '../classes.js'
import { useLayoutEffect } from '../effects.js'
import { keepKey } from '../keepKey.js'
import { useLooks, type PartLooks } from './boardLooks.js'

/** The props of `<LinesButton>`, with any props of a `button`. */
export interface LinesButtonProps
  extends Pick<PartLooks, 'theme'>, ComponentPropsWithoutRef<'button'> {
  /**
   * `primary` is filled with the accent colour.
   * @default 'plain'
   */
  tone?: 'plain' | 'primary' | undefined
  /** Its label at other times. It keeps room for both, so that nothing moves when they change. */
  otherLabel?: string | undefined
}

/**
 * The board's own button. If it has the focus when it is `disabled` or `hidden`, it stays, idle,
 * until the focus moves on, for a browser would drop the focus to the page.
 */
export const LinesButton = forwardRef<HTMLButtonElement, LinesButtonProps>(function LinesButton(
  { tone, otherLabel, theme, disabled, hidden, className, children, ...button },
  ref,
) {
  const looks = useLooks({ theme })
  const [focused, setFocused] = useState<Element>()
  const hasFocus = Boolean(focused)
  // This runs again when React shows a button that it hid, which may have lost the focus with no event.
  useLayoutEffect(() => {
    const root = focused?.getRootNode() as DocumentOrShadowRoot | undefined
    if (root?.activeElement !== focused) setFocused(undefined)
  }, [focused])
  const isIdle = disabled || hidden
  if (hidden && !hasFocus) return null
  return (
    <button
      type="button"
      part={tone === 'primary' ? 'button primary' : 'button'}
      {...button}
      ref={ref}
      className={classes(
        `lines-theme lines-button${tone === 'primary' ? ' lines-primary' : ''}`,
        className,
      )}
      data-theme={looks.theme}
      data-other-label={otherLabel}
      disabled={isIdle && !hasFocus}
      aria-disabled={(isIdle && hasFocus) || button['aria-disabled']}
      onClick={isIdle ? (event) => event.preventDefault() : button.onClick}
      onFocus={(event) => (setFocused(event.currentTarget), button.onFocus?.(event))}
      onBlur={(event) => (setFocused(undefined), button.onBlur?.(event))}
      onKeyDown={(event) => {
        button.onKeyDown?.(event)
        if (event.key === ' ' || event.key === 'Enter') keepKey(event)
      }}
    >
      {otherLabel ? <span>{children}</span> : children}
    </button>
  )
})

// React sets a ref again whenever it shows what it had hidden.
const haveCome = new WeakSet<HTMLElement>()

/** A ref for a button that must take the focus as it comes. Preact leaves `autoFocus` to the browser, which obeys once. */
export function takeFocus(button: HTMLElement | null): void {
  if (!button || haveCome.has(button)) return
  haveCome.add(button)
  button.focus({ preventScroll: true })
}
