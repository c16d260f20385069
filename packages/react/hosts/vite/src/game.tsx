import { LinesGame } from '@lines/game'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <LinesGame className="h-[600px]" />
  </StrictMode>,
)
