import { LinesBoard, type LinesBoardProps } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { actions } from './act.js'
import { boardControls } from './controls.js'

/** Five ready-made kinds of Lines. Name one in `rules`, or change any of its fields. */
const meta: Meta<LinesBoardProps> = {
  id: 'presets',
  title: 'The game/Presets',
  tags: ['autodocs'],
  component: LinesBoard,
  args: actions,
  argTypes: { ...boardControls, seed: { control: false } },
}
export default meta
type Story = StoryObj<typeof LinesBoard>

/** 8×8 with six colours. Only rows and columns count, and each ball is a point. */
export const Standard: Story = { args: { rules: 'standard' } }

/** 10×10. Each level is longer, starts on a clean board and adds a colour. */
export const Levels: Story = { args: { rules: 'levels' } }

/** 9×9 with seven colours and diagonals, modelled on Color Lines (1992). */
export const Classic: Story = { args: { rules: 'classic' } }

/** 9×9 with six colours and diagonals. Long lines pay well. */
export const Lines95: Story = { name: 'Lines95', args: { rules: 'lines95' } }

/** 9×9 with seven colours. Small balls show where the next ones will land. */
export const Lines98: Story = { args: { rules: 'lines98' } }

/** Any field of a preset can be changed. */
export const Custom: Story = {
  args: { rules: { width: 7, height: 5, colorCount: 4, lineLength: 4, diagonals: true } },
  argTypes: { rules: { control: 'object' } },
}
