import { define } from '../common/drawing.js'
import { BoardElement } from './BoardElement.js'

define('lines-board', BoardElement)
