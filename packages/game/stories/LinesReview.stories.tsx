import { parseGame } from '@lines/core'
import { LinesReview } from '@lines/game'
import '@lines/game/styles.css'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { rest } from '../../react/stories/act.js'
import { frameControls, fromGame, patiently } from './common.js'

const record = `lines 1
rules: standard
seed: replay
moves: c7-d8 f8-d5 e7-e5 c6-b6 f2-b4 c6-b2 e1-d6 c3-d7 g8-e4 g1-c5 b8-c6 h6-e2`
const read = parseGame(record)
if (!read.ok) throw new Error(read.message)

/** The coach's review of any game, such as one from your own `<LinesBoard>`. It stores nothing. */
const meta: Meta<typeof LinesReview> = {
  id: 'linesreview',
  title: 'The whole game/LinesReview',
  component: LinesReview,
  tags: ['autodocs'],
  args: { game: read.game, onEvent: fn() },
  argTypes: { ...frameControls, game: { control: false } },
  parameters: {
    propTable: true,
    example: {
      ...fromGame,
      imports: ["import { parseGame } from '@lines/core'"],
      setup: [
        `const read = parseGame(\`${record}\`)`,
        'if (!read.ok) throw new Error(read.message)',
        'const { game } = read',
      ].join('\n'),
      expressions: { game: 'game' },
    },
  },
}
export default meta
type Story = StoryObj<typeof LinesReview>

/** It opens on a summary, which leads to the moves that cost most. */
export const Summary: Story = {
  async play({ canvas, canvasElement }) {
    await canvas.findByText(/of your 12 moves/, {}, patiently)
    await rest(canvasElement)
    await expect(canvas.queryByRole('link', { name: 'Back to the game' })).toBeNull()
  },
}

/** The list of moves leads to each one, beside the coach's. */
export const OneMove: Story = {
  name: 'One move',
  // A docs page runs no play function, so it would show the summary twice.
  tags: ['!autodocs'],
  async play({ canvas, canvasElement, userEvent }) {
    await canvas.findByText(/of your 12 moves/, {}, patiently)
    await userEvent.click(await canvas.findByRole('link', { name: /^1 c7-d8/ }, patiently))
    await expect(await canvas.findByRole('grid', {}, patiently)).toBeVisible()
    await rest(canvasElement)
  },
}
