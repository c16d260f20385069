import { LinesBoard, LinesTools, useLinesStore, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

/** The tools above a bare grid. Hammers are free, and bombs are withheld. */
export function OwnTools(looks: LinesLooks): ReactElement {
  const store = useLinesStore({
    rules: { opening: 20, hammers: 3, bombs: 1 },
    allowTool: (tool) => tool === 'hammer',
  })
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <LinesTools store={store} theme={looks.theme} />
      <LinesBoard {...looks} store={store} hud={false} />
    </div>
  )
}
