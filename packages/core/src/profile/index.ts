export { checkDocument, checkDocuments } from './check.js'
export type { CheckOptions, DocumentCode } from './check.js'
export type { LinesDocument } from './documents.js'
export { documentLimits } from './limits.js'
export { mergeDocument } from './merge.js'

// What `@lines/react` builds on. A host needs none of it.
export { replayLengthOf } from './check.js'
export { isSame } from './compare.js'
export { isKind, kindOf, nameOf } from './documents.js'
export type { Branch, BranchResult, DocumentKind, GameDetails, GameDocument } from './documents.js'
export { goesOnFrom, mergeGames, tipsOf } from './games.js'
export { LAST_ORDER } from './limits.js'
export { findFault, isDay } from './shapes.js'
