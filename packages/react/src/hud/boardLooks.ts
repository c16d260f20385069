import { createContext, useContext, type ContextType, type RefObject } from 'react'
import type { LinesLooks } from '../looks.js'

/** The looks that the HUD and its panels share with a board. */
export type HudLooks = Pick<LinesLooks, 'theme' | 'messages' | 'symbols' | 'renderBall'>

/** The looks that every part takes. By default they are those of the board or panel around it. */
export type PartLooks = Pick<LinesLooks, 'theme' | 'messages'>

/** The looks of the `<LinesBoard>` around a part, which it takes for any that it is not given. */
export const BoardLooks = createContext<HudLooks & Pick<LinesLooks, 'motion'>>({})

/** A part's looks, with those from around it filled in. */
export function useLooks({ theme, messages }: PartLooks): ContextType<typeof BoardLooks> {
  const around = useContext(BoardLooks)
  return {
    ...around,
    theme: theme || around.theme || 'auto',
    messages: messages ?? around.messages,
  }
}

/** What a board does for a panel that lies over its grid. */
export const OverGrid = createContext<
  | {
      stage: RefObject<HTMLElement | null>
      /** Call it before the panel goes, or the focus would leave the board with it. */
      focusGrid: () => void
      putAside: () => void
    }
  | undefined
>(undefined)
