import { createContext } from 'react'
import type { LinesLooks } from '../looks.js'

/** The looks that the HUD and its panels share with a board. */
export type HudLooks = Pick<LinesLooks, 'theme' | 'messages' | 'symbols' | 'renderBall'>

/** The looks of the `<LinesBoard>` around a part, which it takes for any that it is not given. */
export const BoardLooks = createContext<HudLooks & Pick<LinesLooks, 'motion'>>({})
