import type { ClientProps, Listeners } from './jsx.js'

// On a server React writes only text, numbers and `true`, and it hydrates a custom element without
// setting a property or adding a listener. Any other prop would be lost in silence.

/** Its one key is the advice that the compiler's error shows. */
interface Lost {
  'React drops this prop on a server. Use a ref, or import @lines/element/react-client.': never
}

type LostProps = {
  [Name in 'game' | 'messages' | 'storage' | 'profile' | 'allowTool' | keyof Listeners]?:
    Lost | undefined
}

/** The flags that are on by default, where a lost `false` would matter. Write `hud="false"`. */
type Flags = {
  [Name in 'hud' | 'symbols' | 'explain']?: Exclude<ClientProps[Name], false>
}

interface Rules {
  /** A preset and changes to it, such as `classic turnLimit=20`, or JSON. */
  rules?: string | null | undefined
}

type Narrowed = LostProps & Flags & Rules

/** The props of `<lines-board>` in React 19: those that reach it from a server too. */
export type LinesBoardJsxProps = Omit<ClientProps, keyof Narrowed> & Narrowed

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'lines-board': LinesBoardJsxProps
    }
  }
}
