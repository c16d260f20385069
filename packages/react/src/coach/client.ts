'use client'

// What needs React in a browser. The rest of `index.ts` can be called on a server too.
export { useHint } from './useHint.js'
export { useReview } from './useReview.js'
