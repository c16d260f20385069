import type { Rules } from '@lines/core'
import { focusFirst } from '@lines/react'
import { useEffect, useLayoutEffect, useRef } from 'react'
import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { useGame } from '../shell/context.js'
import { isSteered } from '../shell/focus.js'
import { BackLink, Header } from './Header.js'
import { NewsLine } from './NewsLine.js'

interface BoardPageProps {
  title: string
  /** The path of the mode that is being played, if one is. */
  path?: string
  /** Where the way back leads if no page came before. */
  back?: string
  rules: Rules
  hud: ReactNode
  board: ReactNode
  controls: ReactNode
  /** The cards beside the board, or under it on a phone. */
  children: ReactNode
}

/** A view whose board and buttons always fit the game's box. */
export function BoardPage({
  title,
  path,
  back,
  rules,
  hud,
  board,
  controls,
  children,
}: BoardPageProps): ReactElement {
  return (
    <div
      className="lg-board-page"
      data-flat={rules.width > rules.height}
      style={{ '--_ratio': rules.width / rules.height } as CSSProperties}
    >
      <Header current={title} path={path} back={back} />
      <Title text={title} className="lg-hidden" />
      {hud}
      <NewsLine />
      <div className="lg-board">{board}</div>
      <div className="lg-controls">{controls}</div>
      <div className="lg-side">{children}</div>
    </div>
  )
}

interface PageProps {
  title: string
  /** Whether it spreads over a wide box. */
  wide?: boolean
  /** A `<Dialog>` in front of it. */
  dialog?: ReactNode
  children: ReactNode
}

/** A view with no board: a title, a way back and some cards. */
export function Page({ title, wide, dialog, children }: PageProps): ReactElement {
  return (
    <>
      <div className="lg-page" data-wide={wide}>
        <div className="lg-header">
          <BackLink />
          <Title text={title} className="lg-brand" />
        </div>
        {children}
      </div>
      {dialog}
    </>
  )
}

/** A view that a player starts from, with the bar of a board over its cards. */
export function HubPage(props: { title: string; path: string; children: ReactNode }): ReactElement {
  const { title, path, children } = props
  return (
    <div className="lg-page lg-hub" data-wide>
      <Header current={title} path={path} />
      <Title text={title} className="lg-hidden" />
      {children}
    </div>
  )
}

/** Names the view. As after loading a page, the keyboard and a screen reader start from here. */
function Title({ text, className }: { text: string; className: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null)
  const { visit, root, fullPage, words } = useGame()
  const { language } = words
  useEffect(() => visit.emit({ type: 'title', title: text, language }), [visit, text, language])
  // Before the paint, or it could take the focus from what the player has already chosen.
  useLayoutEffect(() => {
    if (fullPage || root.matches(':focus-within')) heading.current?.focus({ preventScroll: true })
  }, [root, fullPage])
  // A heading shows no cursor. This waits until the page has scrolled to where it was.
  useEffect(() => {
    if (isSteered(root) && heading.current?.matches(':focus'))
      focusFirst(root, { preventScroll: true })
  }, [root])
  return (
    <h1 ref={heading} className={className} tabIndex={-1}>
      {text}
    </h1>
  )
}
