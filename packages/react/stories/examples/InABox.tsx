import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

export function InABox(looks: LinesLooks): ReactElement {
  return (
    <div
      style={{
        width: '20rem',
        maxWidth: '100%',
        height: '18rem',
        margin: 'auto',
        outline: '2px dashed gray',
        overflow: 'auto',
        resize: 'both',
      }}
    >
      <LinesBoard {...looks} fit="contain" />
    </div>
  )
}
