import { LinesPanel } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OwnEnding } from './examples/OwnEnding.js'
import { fileStory } from './fileStory.js'

export default {
  id: 'parts-linespanel',
  title: 'Build your own/LinesPanel',
  parameters: { propTable: true },
  component: LinesPanel,
  tags: ['autodocs'],
  args: { title: 'Well played', children: 'Come back tomorrow for a new board.' },
  argTypes: { title: { control: 'text' } },
} satisfies Meta<typeof LinesPanel>

type Story = StoryObj<typeof LinesPanel>

export const Default: Story = {}

/** Make any move to end the game. In `renderGameOver`, the panel takes the board's theme. */
export const OverABoard = { ...fileStory('examples/OwnEnding', OwnEnding) }
