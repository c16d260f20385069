import { createGame, pick } from '@lines/core'
import { LinesGrid, type LinesGridProps } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactElement } from 'react'
import { fn } from 'storybook/test'
import { midGame } from './boards.js'
import { lookControls } from './controls.js'

function Held(props: LinesGridProps): ReactElement {
  const [game, setGame] = useState(props.game)
  return (
    <LinesGrid
      {...props}
      game={game}
      onPick={(cell) => {
        props.onPick?.(cell)
        setGame((game) => pick(game, cell))
      }}
    />
  )
}

export default {
  title: 'Parts/LinesGrid',
  component: LinesGrid,
  tags: ['autodocs'],
  args: {
    game: createGame({ seed: 'grid', board: midGame }),
    onPick: fn(),
    onPlayback: fn(),
    onSettled: fn(),
  },
  argTypes: { ...lookControls, game: { control: false } },
  render: (args) => <Held {...args} />,
} satisfies Meta<typeof LinesGrid>
type Story = StoryObj<typeof LinesGrid>

export const Default: Story = {
  parameters: {
    docs: {
      source: {
        code: '<LinesGrid game={game} onPick={(cell) => setGame((game) => pick(game, cell))} />',
      },
    },
  },
}

/** A diagram: it takes no picks. */
export const ReadOnly: Story = {
  args: { readOnly: true, hint: { from: 14, to: 37 } },
  parameters: {
    docs: { source: { code: '<LinesGrid game={game} readOnly hint={{ from: 14, to: 37 }} />' } },
  },
}

/** Each tone has a shape of its own: a ring, a dashed frame, or four corners. */
export const Highlights: Story = {
  args: {
    highlights: [
      { cells: [12, 13, 14, 15], tone: 'good' },
      { cells: [36, 37, 44, 45], tone: 'bad' },
      { cells: [56, 57, 58] },
    ],
  },
  parameters: {
    docs: { source: { code: "<LinesGrid game={game} highlights={[{ cells, tone: 'good' }]} />" } },
  },
}

/** The letters and numbers of the notation. They take no room. */
export const Coordinates: Story = {
  args: { coordinates: true },
  parameters: { docs: { source: { code: '<LinesGrid game={game} coordinates />' } } },
}
