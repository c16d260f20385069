import type { ReactElement, ReactNode } from 'react'
import { BoardPicture, type Picture } from './BoardPicture.js'
import { Icon } from './Icon.js'
import { Link } from './Link.js'

interface StarterProps {
  to: string
  picture: Picture
  title: ReactNode
  /** The lines under the title. */
  children: ReactNode
}

/** The link of a card that leads straight to one board, with a picture of it. */
export function Starter({ to, picture, title, children }: StarterProps): ReactElement {
  return (
    <Link className="lg-starter" to={to}>
      <BoardPicture {...picture} />
      <span className="lg-starter-words">
        <b>{title}</b>
        {children}
      </span>
      <Icon name="forward" />
    </Link>
  )
}
