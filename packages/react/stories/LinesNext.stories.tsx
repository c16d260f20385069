import { LinesNext } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'

export default {
  title: 'Parts/LinesNext',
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
