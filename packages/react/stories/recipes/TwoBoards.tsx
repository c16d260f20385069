import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

/** Each board has its own store. With one seed and no levels, two players meet the same colours. */
export function TwoBoards(looks: LinesLooks): ReactElement {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: '1rem' }}>
      <LinesBoard {...looks} seed="duel" messages={{ board: 'First player' }} />
      <LinesBoard {...looks} seed="duel" messages={{ board: 'Second player' }} />
    </div>
  )
}
