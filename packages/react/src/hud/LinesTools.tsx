import type { Move } from '@lines/core'
import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { classes } from '../classes.js'
import { BoardLooks, useLooks, type PartLooks } from './boardLooks.js'
import { useLinesState } from './useLinesState.js'
import type { LinesStore } from '../store/state.js'
import { isOpen } from '../store/toolbox.js'
import { ToolButtons } from './ToolButtons.js'

/** The props of `<LinesTools>`, with any props of a `div`. */
export interface LinesToolsProps
  extends PartLooks, Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** The store whose tools they are. Its board does the aiming. */
  store: LinesStore
  /** A hint with a tool lights up that button. */
  hint?: Move | null | undefined
}

/** A button for each tool, with the uses that are left, and nothing under rules with none. `<LinesControls>` has these already. */
export const LinesTools = forwardRef<HTMLDivElement, LinesToolsProps>(function LinesTools(
  { store, hint, theme, messages, className, ...div },
  ref,
) {
  const looks = useLooks({ theme, messages })
  if (!useLinesState(store, ({ game }) => Boolean(game.position.tools))) return null
  return (
    <div {...div} ref={ref} className={classes('lines-tools', className)}>
      <BoardLooks.Provider value={looks}>
        <StoreButtons store={store} hint={hint} />
      </BoardLooks.Provider>
    </div>
  )
})

function StoreButtons({ store, hint }: Pick<LinesToolsProps, 'store' | 'hint'>): ReactElement {
  const position = useLinesState(store, ({ game }) => game.position)
  const taken = useLinesState(store, (state) => state.tool)
  const disabled = useLinesState(store, ({ game, paused }) => paused || !isOpen(game))
  return <ToolButtons {...{ position, taken, disabled, hint }} onTake={store.getState().takeTool} />
}
