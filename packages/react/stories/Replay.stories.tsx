import { parseGame } from '@lines/core'
import { LinesReplay } from '@lines/react/replay'
import '@lines/react/replay/styles.css'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { playThreeMoves, rest, stat } from './act.js'
import { lookControls } from './controls.js'
import { WatchAgain as WatchAgainExample } from './examples/WatchAgain.js'
import { fileStory } from './fileStory.js'

const record = `lines 1
rules: standard
seed: replay
moves: c7-d8 f8-d5 e7-e5 c6-b6 f2-b4 c6-b2 e1-d6 c3-d7 g8-e4 g1-c5 b8-c6 h6-e2`
const read = parseGame(record)
if (!read.ok) throw new Error(read.message)

/**
 * `@lines/react/replay` plays a game back, with controls to step, scrub and change the speed. It has
 * a style sheet of its own. For another layout, use `useLinesReplay` and
 * [`<LinesTransport>`](?path=/docs/parts-linestransport--docs).
 */
const meta: Meta<typeof LinesReplay> = {
  title: 'Add-ons/Replay',
  component: LinesReplay,
  tags: ['autodocs'],
  args: { game: read.game },
  argTypes: { ...lookControls, game: { control: false } },
  parameters: {
    propTable: true,
    example: {
      from: '@lines/react/replay',
      imports: [
        "import '@lines/react/replay/styles.css'",
        "import { parseGame } from '@lines/core'",
      ],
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

/** A record is a game's rules, seed and moves. The replay waits at its last turn, unless it has `autoPlay`. */
export const FromARecord: StoryObj<typeof LinesReplay> = {
  name: 'From a record',
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
  play: ({ canvasElement }) => expect(stat(canvasElement, 'turn')).toBe('12'),
}

/** Make three moves, and watch them again. */
export const AfterAGame: StoryObj = {
  ...fileStory('examples/WatchAgain', WatchAgainExample),
  name: 'After a game',
  async play({ canvas, canvasElement }) {
    await playThreeMoves(canvasElement)
    await expect(await canvas.findByRole('button', { name: 'Watch it again' })).toBeVisible()
    await rest(canvasElement)
  },
}
