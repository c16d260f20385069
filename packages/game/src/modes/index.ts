export { progressIn } from './menu.js'
export { ModeLink, UnderWay } from './ModeLink.js'
export { JOURNEY_PICTURE } from './pictures.js'
export { SavedGameLink } from './SavedGameLink.js'
