import { define } from '../common/drawing.js'
import { GameElement } from './GameElement.js'

export { createProfile } from '@lines/react/profile'

define('lines-game', GameElement)
