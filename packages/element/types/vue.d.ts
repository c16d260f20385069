import type { HTMLAttributes, PublicProps } from 'vue'
import type {
  LinesBoardElement,
  LinesBoardEventMap,
  LinesBoardSettings,
} from '../dist/lines-element.js'

/** Vue checks `@lines-turn` against a prop named `onLinesTurn`. */
type Listeners = {
  [
    Type in keyof LinesBoardEventMap as Type extends `lines-${infer Name}`
      ? `onLines${Capitalize<Name>}`
      : never
  ]?: ((event: LinesBoardEventMap[Type]) => void) | undefined
}

/** The props of `<lines-board>` in a Vue template. */
export type LinesBoardVueProps = Omit<HTMLAttributes, keyof LinesBoardSettings> &
  PublicProps &
  LinesBoardSettings &
  Listeners

declare module 'vue' {
  interface GlobalComponents {
    // `$props` is only where Vue's checker looks. The element has no such property.
    'lines-board': new () => LinesBoardElement & { $props: LinesBoardVueProps }
  }
}
