import type { LinesLooks } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { playAnyMove, stat } from './act.js'
import { WithSound } from './examples/WithSound.js'
import { fileStory } from './fileStory.js'

/**
 * `@lines/react/sound` plays short tunes for picking, moving and clearing. They are made in the
 * browser, so there is no file to host. Like every add-on, it costs nothing unless you import it.
 *
 * `createSounds({ volume, onError })` gives `play`, which fits `onPlayback`, `fanfare` for a moment
 * of your choice, and `close`. Browsers allow no sound before the player's first click, tap or key.
 */
const meta: Meta<LinesLooks> = { title: 'Add-ons/Sound', tags: ['autodocs'] }
export default meta

/** Make a move to hear it, and reach ten points for the fanfare. */
export const WithAMuteSwitch: StoryObj<LinesLooks> = {
  ...fileStory('examples/WithSound', WithSound),
  name: 'With a mute switch',
  async play({ canvas, canvasElement }) {
    await playAnyMove(canvasElement)
    await expect(canvas.getByRole('button', { name: 'Undo' })).toBeEnabled()
    await expect(stat(canvasElement, 'goal')).toMatch(/\/10$/)
  },
}
