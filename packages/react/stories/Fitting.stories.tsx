import type { LinesLooks } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { rest } from './act.js'
import { InABox } from './examples/InABox.js'
import { InADialog } from './examples/InADialog.js'
import { SiteSwitch } from './examples/SiteSwitch.js'
import { fileStory } from './fileStory.js'

/** By default a board fills its container's width and follows the system's colours. Two props make it follow your page instead. */
const meta: Meta<LinesLooks> = { title: 'On your page/Fitting in', tags: ['autodocs'] }
export default meta
type Story = StoryObj<LinesLooks>

/** Waits until the whole board, to its last button, lies inside its parent. */
async function fitsItsBox(root: Element): Promise<void> {
  const board = root.querySelector('.lines-board')!
  await waitFor(async () => {
    const box = board.parentElement!.getBoundingClientRect()
    for (const part of board.querySelectorAll('[role="grid"], button')) {
      const { width, right, bottom } = part.getBoundingClientRect()
      await expect(width).toBeGreaterThan(0)
      await expect(right).toBeLessThanOrEqual(box.right)
      await expect(bottom).toBeLessThanOrEqual(box.bottom)
    }
  })
  await rest(root)
}

/** `fit="contain"` makes the board as large as fits its parent. Drag the box's corner: in a low, wide box the HUD moves beside the grid. */
export const Contain: Story = {
  ...fileStory('examples/InABox', InABox),
  name: 'In any box',
  play: ({ canvasElement }) => fitsItsBox(canvasElement),
}

/** Give the board's parent a height. Escape lets go of a selected ball first, and only then closes the dialog. */
export const Dialog: Story = {
  ...fileStory('examples/InADialog', InADialog),
  name: 'In a dialog',
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play a game' }))
    await fitsItsBox(canvasElement)
  },
}

/** `theme="inherit"` follows the `color-scheme` around the board, whatever the system's setting is. */
export const Inherit: Story = {
  ...fileStory('examples/SiteSwitch', SiteSwitch),
  name: 'Your site’s dark mode',
  async play({ canvas, canvasElement, userEvent }) {
    const grid = canvas.getByRole('grid')
    const light = getComputedStyle(grid).backgroundColor
    await userEvent.click(canvas.getByRole('checkbox'))
    await expect(getComputedStyle(grid).backgroundColor).not.toBe(light)
    await rest(canvasElement)
  },
}
