import { drafts, toStage } from './drafts.js'
import type { Stage } from './stage.js'
import { tunings } from './tunings.js'

export { starsOf } from './stage.js'
export type { Stage, StageChapter } from './stage.js'

/** The Journey's stages, in the order of play. */
export const stages: readonly Stage[] = drafts.map((draft) => toStage(draft, tunings[draft.id]!))
