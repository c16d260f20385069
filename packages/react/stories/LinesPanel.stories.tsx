import { LinesBoard, LinesPanel } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { lastMove } from './boards.js'

export default {
  title: 'Parts/LinesPanel',
  component: LinesPanel,
  tags: ['autodocs'],
  args: { title: 'Well played', children: 'Come back tomorrow for a new board.' },
  argTypes: { title: { control: 'text' } },
} satisfies Meta<typeof LinesPanel>

type Story = StoryObj<typeof LinesPanel>

export const Default: Story = {}

/** Make any move to end the game. In `renderGameOver`, the panel takes the board's theme. */
export const OverABoard: Story = {
  render: (args) => (
    <LinesBoard seed="panel" board={lastMove} renderGameOver={() => <LinesPanel {...args} />} />
  ),
}
