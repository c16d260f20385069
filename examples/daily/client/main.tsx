import '@lines/react/styles.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Paper } from './Paper.js'
import './style.css'

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Paper />
  </StrictMode>,
)
