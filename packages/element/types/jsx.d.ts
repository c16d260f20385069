import type { DetailedHTMLProps, HTMLAttributes } from 'react'
import type {
  LinesBoardElement,
  LinesBoardEventMap,
  LinesBoardSettings,
  LinesGameElement,
  LinesGameEventMap,
  LinesGameSettings,
} from '../dist/lines-element.js'

/** React listens for exactly the name that follows `on`. */
type Listeners<Events> = {
  [Type in keyof Events & string as `on${Type}`]?: ((event: Events[Type]) => void) | undefined
}

/** All that React 19 can give an element that it creates in the browser. */
type Props<Element, Settings, Events> = Omit<
  DetailedHTMLProps<HTMLAttributes<Element>, Element>,
  keyof Settings
> &
  Settings &
  Listeners<Events>

/** Those of `<lines-board>`, with the attributes whose names differ from their properties'. */
export type BoardProps = Props<LinesBoardElement, LinesBoardSettings, LinesBoardEventMap> & {
  'storage-key'?: string | undefined
  'read-only'?: LinesBoardSettings['readOnly']
}

/** Those of `<lines-game>`, likewise. */
export type GameProps = Props<LinesGameElement, LinesGameSettings, LinesGameEventMap> & {
  'storage-key'?: string | undefined
  'default-path'?: string | undefined
  'full-page'?: LinesGameSettings['fullPage']
}

/**
 * What is left of some props on a server. There React writes only text, numbers and `true`, and it
 * hydrates a custom element without setting a property or adding a listener. So these would be lost
 * in silence: `Objects`, the `false` of `Flags` that are on by default, and an object in `Texts`.
 */
export type FromServer<
  All,
  Objects extends keyof All,
  Flags extends keyof All,
  Texts extends keyof All,
> = Omit<All, Objects | Flags | Texts | `onlines-${string}`> & {
  [Name in Objects | (keyof All & `onlines-${string}`)]?: Lost | undefined
} & { [Name in Flags]?: Exclude<All[Name], false> } & {
  [Name in Texts]?: string | null | undefined
}

/** Its one key is the advice that the compiler's error shows. */
interface Lost {
  'React drops this prop on a server. Use a ref, or import the react-client entry.': never
}
