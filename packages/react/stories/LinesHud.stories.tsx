import { createGame } from '@lines/core'
import { LinesHud } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { Example } from './print.js'

const positionFrom = (options: string): Partial<Example> => ({
  imports: ["import { createGame } from '@lines/core'"],
  setup: `const { position } = createGame(${options})`,
  expressions: { position: 'position' },
})

export default {
  id: 'parts-lineshud',
  title: 'Build your own/LinesHud',
  component: LinesHud,
  tags: ['autodocs'],
  args: { position: createGame({ seed: 'hud' }).position },
  argTypes: { position: { control: false }, renderBall: { control: false } },
  parameters: { propTable: true, example: positionFrom("{ seed: 'hud' }") },
} satisfies Meta<typeof LinesHud>

type Story = StoryObj<typeof LinesHud>

/** For figures of your own, give it [`<LinesStat>`](?path=/docs/parts-linesstat--docs) children. */
export const Default: Story = { args: { best: 120 } }

/** Rules with levels add the level and the moves left in it. */
export const Levels: Story = {
  args: { position: createGame({ rules: 'levels', seed: 'hud' }).position, best: 120 },
  parameters: { example: positionFrom("{ rules: 'levels', seed: 'hud' }") },
}
