import { LinesButton } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'

export default {
  id: 'parts-linesbutton',
  title: 'Build your own/LinesButton',
  parameters: { propTable: true },
  component: LinesButton,
  tags: ['autodocs'],
  args: { children: 'Hint' },
} satisfies Meta<typeof LinesButton>

type Story = StoryObj<typeof LinesButton>

export const Default: Story = {}

/** For the one thing to do next. */
export const Primary: Story = { args: { tone: 'primary', children: 'Play again' } }
