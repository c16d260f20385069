import type { GameProps, FromServer } from '../jsx.js'

/** The props of `<lines-game>` in React 19: those that reach it from a server too. */
export type LinesGameJsxProps = FromServer<
  GameProps,
  'profile' | 'messages' | 'hrefFor' | 'startWorker',
  'symbols',
  'modes' | 'features'
>

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'lines-game': LinesGameJsxProps
    }
  }
}
