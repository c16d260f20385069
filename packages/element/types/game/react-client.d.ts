import type { GameProps } from '../jsx.js'

/** The props of `<lines-game>` in a React 19 app that no server renders. */
export type LinesGameJsxProps = GameProps

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'lines-game': LinesGameJsxProps
    }
  }
}
