import { LinesEnding } from '@lines/react'
import type { Meta } from '@storybook/react-vite'
import { LongerEnding } from './examples/LongerEnding.js'
import { fileStory } from './fileStory.js'

export default {
  id: 'parts-linesending',
  title: 'Build your own/LinesEnding',
  parameters: { propTable: true },
  component: LinesEnding,
  tags: ['autodocs'],
} satisfies Meta<typeof LinesEnding>

/** Make any move to end the game. The cross or Escape puts the panel aside. */
export const Default = { ...fileStory('examples/LongerEnding', LongerEnding) }
