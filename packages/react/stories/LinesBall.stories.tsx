import { colors } from '@lines/core'
import { LinesBall } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'

export default {
  title: 'Parts/LinesBall',
  component: LinesBall,
  tags: ['autodocs'],
  args: { color: 'green' },
  argTypes: { renderBall: { control: false } },
  decorators: [
    (Story) => (
      <div className="row" style={{ fontSize: '3rem' }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof LinesBall>
type Story = StoryObj<typeof LinesBall>

export const Default: Story = {}

/** Each colour has a shape of its own. */
export const EveryColour: Story = {
  argTypes: { color: { control: false } },
  render: (args) => (
    <>
      {colors.map((color) => (
        <LinesBall {...args} key={color} color={color} label={color} />
      ))}
    </>
  ),
}
