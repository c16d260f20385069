import { LinesTransport } from '@lines/react/replay'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { OwnPlayer } from './examples/OwnPlayer.js'
import { fileStory } from './fileStory.js'

export default {
  id: 'parts-linestransport',
  title: 'Build your own/LinesTransport',
  parameters: { propTable: true },
  component: LinesTransport,
  tags: ['autodocs'],
} satisfies Meta<typeof LinesTransport>

/** `useLinesReplay` joins it to a grid, in a layout of your own. */
export const AboveAGrid: StoryObj = {
  ...fileStory('examples/OwnPlayer', OwnPlayer),
  name: 'Above a grid',
  play: ({ canvas }) => expect(canvas.getByRole('slider')).toHaveValue('8'),
}
