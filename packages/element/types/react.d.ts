import type { BoardProps, FromServer } from './jsx.js'

/** The props of `<lines-board>` in React 19: those that reach it from a server too. */
export type LinesBoardJsxProps = FromServer<
  BoardProps,
  'game' | 'messages' | 'storage' | 'profile' | 'allowTool',
  'hud' | 'symbols' | 'explain',
  'rules'
>

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'lines-board': LinesBoardJsxProps
    }
  }
}
