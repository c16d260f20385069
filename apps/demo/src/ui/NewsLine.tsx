import { useEffect, type ReactElement } from 'react'
import { useNews } from '../state/news.js'

const SECONDS = 6

/** Tells of new achievements in place of the HUD's labels, so that it hides no figure, cell or button. */
export function NewsLine(): ReactElement {
  const { text } = useNews()
  useEffect(() => {
    const timer = setTimeout(() => useNews.setState({ text: undefined }), SECONDS * 1000)
    return () => clearTimeout(timer)
  }, [text])
  return (
    <div className="news" aria-live="polite">
      {text && <p>{text()}</p>}
    </div>
  )
}
