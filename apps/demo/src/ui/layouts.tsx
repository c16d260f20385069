import type { Rules } from '@lines/core'
import { useEffect, useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react'
import { BackLink, Header, type WayBack } from './Header.js'
import { NewsLine } from './NewsLine.js'

interface BoardPageProps {
  title: string
  /** The path of the mode that is being played, if one is. */
  path?: string
  back?: WayBack
  rules: Rules
  hud: ReactNode
  board: ReactNode
  controls: ReactNode
  /** The cards beside the board, or under it on a phone. */
  children: ReactNode
}

/** A view whose board and buttons always fit the screen. */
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
      className="board-page"
      data-flat={rules.width > rules.height}
      style={{ '--ratio': rules.width / rules.height } as CSSProperties}
    >
      <Header current={title} path={path} back={back} />
      <main>
        <Title text={title} className="hidden" />
        {hud}
        <NewsLine />
        <div className="board">{board}</div>
        <div className="controls">{controls}</div>
        <div className="side">{children}</div>
      </main>
    </div>
  )
}

interface PageProps {
  title: string
  /** Whether it spreads over a wide screen. */
  wide?: boolean
  children: ReactNode
}

/** A view with no board: a title, a way back and some cards. */
export function Page({ title, wide, children }: PageProps): ReactElement {
  return (
    <main className="page" data-wide={wide}>
      <div className="header">
        <BackLink />
        <Title text={title} className="brand" />
      </div>
      {children}
    </main>
  )
}

/** Names the view. As after loading a page, the keyboard and a screen reader start from here. */
function Title({ text, className }: { text: string; className: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    document.title = `${text} · Lines`
  }, [text])
  useEffect(() => {
    heading.current?.focus({ preventScroll: true })
    scrollTo(0, 0)
  }, [])
  return (
    <h1 ref={heading} className={className} tabIndex={-1}>
      {text}
    </h1>
  )
}
