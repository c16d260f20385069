import { BoardElement } from './BoardElement.js'

// A page may load the script twice, and a server has no elements.
if (globalThis.customElements && !customElements.get('lines-board'))
  customElements.define('lines-board', BoardElement)
