import type {
  LinesBoardElement,
  LinesBoardEventMap,
  LinesBoardSettings,
} from '../dist/lines-element.js'
import type { VueProps, VueTag } from './template.js'

/** The props of `<lines-board>` in a Vue template. */
export type LinesBoardVueProps = VueProps<LinesBoardSettings, LinesBoardEventMap>

declare module 'vue' {
  interface GlobalComponents {
    'lines-board': VueTag<LinesBoardElement, LinesBoardVueProps>
  }
}
