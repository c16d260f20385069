export { checkDocument } from './check.js'
export type { DocumentCode } from './check.js'
export type { LinesDocument } from './documents.js'
export { mergeDocument } from './merge.js'
export { documentLimits } from './shapes.js'

// What `@lines/react` builds on. A host needs none of it.
export { isSame } from './compare.js'
export { isKind, kindOf, nameOf } from './documents.js'
export type { Branch, DocumentKind, GameDetails, GameDocument } from './documents.js'
export { goesOnFrom, mergeGames, tipsOf } from './games.js'
export { findFault, isDay } from './shapes.js'
