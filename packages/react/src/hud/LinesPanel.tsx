import { forwardRef, useId, type ComponentPropsWithoutRef, type ReactNode } from 'react'
import { callHost } from '../callbacks.js'
import { classes } from '../classes.js'
import type { LinesThemeChoice } from '../looks.js'
import { withEnglish, type LinesWords } from '../messages.js'
import { BoardLooks, useLooks } from './boardLooks.js'

/** The props of `<LinesPanel>`, with any props of a `div`. */
export interface LinesPanelProps extends Omit<ComponentPropsWithoutRef<'div'>, 'title'> {
  /** Its first line, which also names it for a screen reader unless there is an `aria-label`. */
  title: ReactNode
  /** The set of colours. By default, that of the board around it, or else `auto`. */
  theme?: LinesThemeChoice | undefined
  /** Gives the panel a close button, and is called when that is pressed. The host hides the panel. */
  onDismiss?: (() => void) | undefined
  /** Its `putAside` names the close button. By default, those of the board around it. */
  messages?: LinesWords | undefined
}

/** A titled card, such as the one over a finished game. */
export const LinesPanel = forwardRef<HTMLDivElement, LinesPanelProps>(function LinesPanel(
  { title, theme, onDismiss, messages, className, children, ...div },
  ref,
) {
  const looks = useLooks({ theme, messages })
  const titleId = useId()
  const { putAside } = withEnglish(looks.messages)
  return (
    <div
      part="panel"
      role="group"
      aria-labelledby={div['aria-label'] ? undefined : titleId}
      {...div}
      ref={ref}
      className={classes('lines-theme lines-panel', className)}
      data-theme={looks.theme}
    >
      <div id={titleId} className="lines-title">
        <bdi>{title}</bdi>
      </div>
      <BoardLooks.Provider value={looks}>{wrapText(children)}</BoardLooks.Provider>
      {onDismiss && (
        <button
          type="button"
          className="lines-dismiss"
          aria-label={putAside}
          title={putAside}
          onClick={() => callHost(onDismiss)}
        />
      )}
    </div>
  )
})

/** Text in an element of its own still changes after the browser has translated the page. */
export function wrapText(child: ReactNode): ReactNode {
  return (child && typeof child === 'string') || typeof child === 'number' ? (
    <div>{child}</div>
  ) : (
    child
  )
}
