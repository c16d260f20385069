import type { HTMLAttributes, PublicProps } from 'vue'

/** Vue checks `@lines-turn` against a prop named `onLinesTurn`. */
type Listeners<Events> = {
  [
    Type in keyof Events as Type extends `lines-${infer Name}`
      ? `onLines${Capitalize<Name>}`
      : never
  ]?: ((event: Events[Type]) => void) | undefined
}

/** The props of an element in a Vue template. */
export type VueProps<Settings, Events> = Omit<HTMLAttributes, keyof Settings> &
  PublicProps &
  Settings &
  Listeners<Events> & { autofocus?: boolean | undefined }

/** An element as Vue's checker sees it. It looks in `$props`, though the element has no such property. */
export type VueTag<Element, Props> = new () => Element & { $props: Props }
