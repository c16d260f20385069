import { useEffect, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { useGame } from '../shell/context.js'
import { Icon } from './Icon.js'

/** The current notice, laid over the top of the page so that nothing shifts. */
export function NoticeBar(): ReactElement {
  const { words, visit } = useGame()
  const { told, notify } = visit
  const notice = useStore(told, (state) => state.notice)
  useEffect(() => {
    if (!notice?.brief) return undefined
    const timer = setTimeout(() => notify(), 3000)
    return () => clearTimeout(timer)
  }, [notice, notify])

  return (
    <div className="lg-notices" role="alert">
      {notice && (
        <div className="lg-notice lg-card">
          <div>
            <p>{notice.text(words)}</p>
            {notice.detail && (
              <p className="lg-small" lang="en">
                {notice.detail}
              </p>
            )}
            {notice.copy && (
              <textarea
                readOnly
                autoFocus
                aria-label={words.share}
                value={notice.copy}
                onFocus={(event) => event.target.select()}
              />
            )}
          </div>
          <button
            type="button"
            className="lg-icon-button"
            aria-label={words.dismiss}
            onClick={() => notify()}
          >
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  )
}
