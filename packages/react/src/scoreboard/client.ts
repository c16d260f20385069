'use client'

// What needs React in a browser. The rest of `index.ts` can be called on a server too.
export { LinesScoreboard } from './LinesScoreboard.js'
export { LinesScoreTable } from './LinesScoreTable.js'
export { useLinesScores } from './useLinesScores.js'
