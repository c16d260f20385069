import type { BoardProps } from './jsx.js'

/** The props of `<lines-board>` in a React 19 app that no server renders. */
export type LinesBoardJsxProps = BoardProps

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'lines-board': LinesBoardJsxProps
    }
  }
}
