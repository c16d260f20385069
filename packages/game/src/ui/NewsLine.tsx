import { useEffect, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { useGame } from '../shell/context.js'
import { Link } from './Link.js'

const SECONDS = 6

/** Names new achievements over the header, where it hides no figure or cell, and leads to them. A notice lies there too, so they wait until it has gone. */
export function NewsLine(): ReactElement {
  const { visit, words } = useGame()
  const told = useStore(visit.told)
  const news = told.notice ? undefined : told.news
  useEffect(() => {
    // The timer outlives the page, so that the next one does not show the news afresh.
    const forget = (): void =>
      visit.told.setState((now) => (now === told ? { news: undefined } : now))
    if (news) setTimeout(forget, SECONDS * 1000)
  }, [visit, told, news])
  return (
    <div className="lg-news" aria-live="polite">
      {news && (
        <Link to="achievements">
          <span>{news(words)}</span>
        </Link>
      )}
    </div>
  )
}
