import { useEffect, type ReactElement } from 'react'
import { useWords } from '../state/words.js'
import { Icon } from './Icon.js'
import { notify, useNotice } from '../state/notices.js'

/** The current notice, laid over the top of the page so that nothing shifts. */
export function NoticeBar(): ReactElement {
  const words = useWords()
  const { notice } = useNotice()
  useEffect(() => {
    if (!notice?.brief) return undefined
    const timer = setTimeout(() => notify(), 3000)
    return () => clearTimeout(timer)
  }, [notice])

  return (
    <div className="notices" role="alert">
      {notice && (
        <div className="notice card">
          <div>
            <p>{notice.text(words)}</p>
            {notice.detail && (
              <p className="small" lang="en">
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
          <button className="icon-button" aria-label={words.dismiss} onClick={() => notify()}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  )
}
