import type { DetailedHTMLProps, HTMLAttributes } from 'react'
import type {
  LinesBoardElement,
  LinesBoardEventMap,
  LinesBoardSettings,
} from '../dist/lines-element.js'

/** React listens for exactly the name that follows `on`. */
type Listeners = {
  [Type in keyof LinesBoardEventMap as `on${Type}`]?:
    ((event: LinesBoardEventMap[Type]) => void) | undefined
}

/** The names that a server must write, for it has no properties to set. */
interface Attributes {
  'storage-key'?: string | undefined
  'read-only'?: LinesBoardSettings['readOnly']
}

type Html = DetailedHTMLProps<HTMLAttributes<LinesBoardElement>, LinesBoardElement>

/** The props of `<lines-board>` in React 19. */
export type LinesBoardJsxProps = Omit<Html, keyof LinesBoardSettings> &
  LinesBoardSettings &
  Attributes &
  Listeners

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'lines-board': LinesBoardJsxProps
    }
  }
}
