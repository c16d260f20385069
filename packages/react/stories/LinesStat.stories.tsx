import { LinesStat } from '@lines/react'
import type { Meta } from '@storybook/react-vite'
import { OwnFigure } from './examples/OwnFigure.js'
import { fileStory } from './fileStory.js'

export default {
  id: 'parts-linesstat',
  title: 'Build your own/LinesStat',
  parameters: { propTable: true },
  component: LinesStat,
  tags: ['autodocs'],
} satisfies Meta<typeof LinesStat>

/** Your own figures come after the HUD's. */
export const Default = { ...fileStory('examples/OwnFigure', OwnFigure) }
