import type { LinesLooks } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { WithGamepad } from './examples/WithGamepad.js'
import { fileStory } from './fileStory.js'

/**
 * `@lines/react/gamepad` lets any gamepad play a board, a replay or the whole game. Like every
 * add-on, it costs nothing unless you import it.
 *
 * `connectGamepad(element)` returns what disconnects it. The d-pad and the left stick are the arrows,
 * A is Enter, and B is Escape. The first press shows the cursor.
 */
const meta: Meta<LinesLooks> = { title: 'Add-ons/Gamepad', tags: ['autodocs'] }
export default meta

/** Press a button on a gamepad, or use the arrows, which lead to the same buttons and back. */
export const OnABoard: StoryObj<LinesLooks> = {
  ...fileStory('examples/WithGamepad', WithGamepad),
  name: 'On a board',
  async play({ canvas, canvasElement, userEvent }) {
    canvasElement.querySelector<HTMLElement>('.lines-board')!.focus()
    await userEvent.keyboard('{PageDown}{ArrowDown}')
    await expect(canvas.getByRole('button', { name: 'New game' })).toHaveFocus()
  },
}
