import { LinesNext } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'

export default {
  id: 'parts-linesnext',
  title: 'Build your own/LinesNext',
  parameters: { propTable: true },
  component: LinesNext,
  tags: ['autodocs'],
  argTypes: { renderBall: { control: false } },
  decorators: [
    (Story) => (
      <div style={{ fontSize: '2rem' }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof LinesNext>

export const Default: StoryObj<typeof LinesNext> = {
  args: { next: [{ color: 'red' }, { color: 'cyan' }, { color: 'orange' }] },
}
