'use client'

// What needs React in a browser. The rest of `index.ts` can be called on a server too.
export { LinesReplay } from './LinesReplay.js'
export { LinesTransport } from './LinesTransport.js'
export { useLinesReplay } from './useLinesReplay.js'
