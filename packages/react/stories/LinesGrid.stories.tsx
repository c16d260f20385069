import { createGame } from '@lines/core'
import { LinesGrid } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { midGame } from './boards.js'
import { lookControls } from './controls.js'
import { Painter } from './examples/Painter.js'
import { fileStory } from './fileStory.js'
import { printValue } from './print.js'
import { InState } from './recipes/InState.js'

const options = { seed: 'grid', board: midGame }

export default {
  id: 'parts-linesgrid',
  title: 'Build your own/LinesGrid',
  component: LinesGrid,
  tags: ['autodocs'],
  args: { game: createGame(options), readOnly: true },
  argTypes: { ...lookControls, game: { control: false } },
  parameters: {
    propTable: true,
    example: {
      imports: ["import { createGame } from '@lines/core'"],
      setup: `const game = createGame(${printValue(options)})`,
      expressions: { game: 'game' },
    },
  },
} satisfies Meta<typeof LinesGrid>
type Story = StoryObj<typeof LinesGrid>

/** A diagram: it takes no picks. */
export const ReadOnly: Story = { args: { hint: { from: 14, to: 37 } } }

/** To play, pass each pick to core's `pick`, and give the grid the game that it returns. */
export const Default = { ...fileStory('recipes/InState', InState), name: 'Playable' }

/** `layout` draws any balls at all, even a finished line. Pick a cell to paint it. */
export const AnyLayout = { ...fileStory('examples/Painter', Painter) }

/** Each tone has a shape of its own: a ring, a dashed frame, or four corners. */
export const Highlights: Story = {
  args: {
    highlights: [
      { cells: [12, 13, 14, 15], tone: 'good' },
      { cells: [36, 37, 44, 45], tone: 'bad' },
      { cells: [56, 57, 58] },
    ],
  },
}

/** The letters and numbers of the notation. They take no room. */
export const Coordinates: Story = { args: { coordinates: true } }
