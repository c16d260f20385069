import type { DetailedHTMLProps, HTMLAttributes } from 'react'
import type {
  LinesBoardElement,
  LinesBoardEventMap,
  LinesBoardSettings,
} from '../dist/lines-element.js'

/** React listens for exactly the name that follows `on`. */
export type Listeners = {
  [Type in keyof LinesBoardEventMap as `on${Type}`]?:
    ((event: LinesBoardEventMap[Type]) => void) | undefined
}

/** The attributes whose names differ from their properties'. */
interface Attributes {
  'storage-key'?: string | undefined
  'read-only'?: LinesBoardSettings['readOnly']
}

type Html = DetailedHTMLProps<HTMLAttributes<LinesBoardElement>, LinesBoardElement>

/** All that React 19 can give a `<lines-board>` that it creates in the browser. */
export type ClientProps = Omit<Html, keyof LinesBoardSettings> &
  LinesBoardSettings &
  Attributes &
  Listeners
