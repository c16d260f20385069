export { createSounds } from './sounds.js'
export type { Sounds, SoundsError, SoundsOptions } from './sounds.js'
