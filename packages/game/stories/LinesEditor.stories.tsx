import { LinesEditor } from '@lines/game'
import '@lines/game/styles.css'
import { puzzles } from '@lines/puzzles'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, waitFor } from 'storybook/test'
import { frameControls, fromGame, patiently } from './common.js'

/** An editor of puzzles. The solver runs as you paint, and `onChange` gives options for `<LinesPuzzle>` or `<LinesBoard>`. */
const meta: Meta<typeof LinesEditor> = {
  id: 'lineseditor',
  title: 'The whole game/LinesEditor',
  component: LinesEditor,
  tags: ['autodocs'],
  args: { onChange: fn() },
  argTypes: { ...frameControls, defaultValue: { control: false } },
  parameters: { propTable: true, example: fromGame },
}
export default meta
type Story = StoryObj<typeof LinesEditor>

/** It starts from `defaultValue`, and reports the least number of moves as the limit. */
export const FromAPuzzle: Story = {
  name: 'From a puzzle',
  args: { defaultValue: puzzles[24]!.options },
  async play({ args }) {
    const options = { rules: expect.objectContaining({ turnLimit: 2 }) as object }
    await waitFor(
      () => expect(args.onChange).toHaveBeenCalledWith(expect.objectContaining(options)),
      patiently,
    )
  },
}

/** With no `defaultValue`, the board is empty. */
export const Blank: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByText(/paint some balls/, {}, patiently)).toBeVisible()
  },
}
