import { LinesBall } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { EveryColour as EveryColourExample } from './examples/EveryColour.js'
import { fileStory } from './fileStory.js'

export default {
  id: 'parts-linesball',
  title: 'Build your own/LinesBall',
  parameters: { propTable: true },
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

/** A wild hides its colour. */
export const Wild: Story = { args: { wild: true } }

/** Each colour has a shape of its own. */
export const EveryColour = { ...fileStory('examples/EveryColour', EveryColourExample) }
