import { createGame } from '@lines/core'
import { LinesHud, LinesStat } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'

export default {
  title: 'Parts/LinesHud',
  component: LinesHud,
  subcomponents: { LinesStat },
  tags: ['autodocs'],
  args: { position: createGame({ seed: 'hud' }).position },
  argTypes: { position: { control: false }, renderBall: { control: false } },
} satisfies Meta<typeof LinesHud>

type Story = StoryObj<typeof LinesHud>

export const Default: Story = { args: { best: 120 } }

/** Rules with levels add the level and the moves left in it. */
export const Levels: Story = {
  args: { position: createGame({ rules: 'levels', seed: 'hud' }).position, best: 120 },
}

/** Your own figures are `LinesStat`s, and come last. */
export const OwnFigure: Story = {
  render: (args) => (
    <LinesHud {...args}>
      <LinesStat name="target" label="Target">
        60
      </LinesStat>
    </LinesHud>
  ),
}
