import { LinesPiece } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'

export default {
  id: 'parts-linespiece',
  title: 'Build your own/LinesPiece',
  parameters: { propTable: true },
  component: LinesPiece,
  tags: ['autodocs'],
  decorators: [
    (Story) => (
      <div className="row" style={{ fontSize: '3rem' }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof LinesPiece>
type Story = StoryObj<typeof LinesPiece>

export const Stone: Story = { args: { piece: 'stone' } }

export const Wall: Story = { args: { piece: 'wall' } }

export const Mark: Story = { args: { piece: 'mark' } }

/** A tool has the colour of the text around it. */
export const Hammer: Story = { args: { piece: 'hammer' } }
