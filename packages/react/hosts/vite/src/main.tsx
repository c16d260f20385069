import { LinesBoard } from '@lines/react'
import { StrictMode, useState, version } from 'react'
import { createRoot } from 'react-dom/client'

function Site() {
  const [turns, setTurns] = useState(0)
  return (
    <>
      <LinesBoard id="plain" seed="host" onTurn={() => setTurns((n) => n + 1)} />
      <output>{`React ${version}, turns: ${turns}`}</output>
      <LinesBoard id="styled" seed="host" className="w-[300px] [--lines-panel:#ff0]" />
    </>
  )
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Site />
  </StrictMode>,
)
