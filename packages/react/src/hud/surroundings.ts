import type { Game, PublicGame } from '@lines/core'
import type { ReactNode } from 'react'
import type { ButtonChoices } from './LinesControls.js'
import type { LinesFigures } from './LinesHud.js'

/** What a board draws around its grid. */
export interface Surroundings<G extends PublicGame = Game> {
  /**
   * Whether the score, the preview and the buttons are drawn around the grid. An object leaves out
   * single figures, such as `{ best: false }`.
   * @default true
   */
  hud?: boolean | LinesFigures | undefined
  /** Whether a line says what clears and what wins. It follows `hud`, unless the board must fit a box. */
  explain?: boolean | undefined
  /**
   * `width` fills the container's width, and is as tall as that needs. `contain` is as large as
   * fits both its width and its height, and scrolls in a box that is too small to play in.
   * @default 'width'
   */
  fit?: 'width' | 'contain' | undefined
  /** Which buttons there are. Each follows `hud` if left out. Redo and the shortcuts follow `undo`. */
  controls?: ButtonChoices | undefined
  /** Draws the panel over a finished game in place of ours. Return `null` for none. */
  renderGameOver?: ((end: { game: G }) => ReactNode) | undefined
}
