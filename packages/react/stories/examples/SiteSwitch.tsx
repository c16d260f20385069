import { LinesBoard } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

// If your site switches by a class, declare the scheme there: .dark { color-scheme: dark }
export function SiteSwitch(): ReactElement {
  const [dark, setDark] = useState(false)
  const colorScheme = dark ? 'dark' : 'light'
  return (
    <div style={{ colorScheme, background: 'Canvas', color: 'CanvasText', padding: '1rem' }}>
      <label style={{ display: 'block', marginBottom: '1rem' }}>
        <input type="checkbox" checked={dark} onChange={() => setDark(!dark)} /> My site is dark
      </label>
      <LinesBoard theme="inherit" />
    </div>
  )
}
