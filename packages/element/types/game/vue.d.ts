import type {
  LinesGameElement,
  LinesGameEventMap,
  LinesGameSettings,
} from '../../dist/lines-element.js'
import type { VueProps, VueTag } from '../template.js'

/** The props of `<lines-game>` in a Vue template. */
export type LinesGameVueProps = VueProps<LinesGameSettings, LinesGameEventMap>

declare module 'vue' {
  interface GlobalComponents {
    'lines-game': VueTag<LinesGameElement, LinesGameVueProps>
  }
}
