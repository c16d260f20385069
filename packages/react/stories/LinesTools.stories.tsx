import { LinesTools } from '@lines/react'
import type { Meta } from '@storybook/react-vite'
import { OwnTools } from './examples/OwnTools.js'
import { fileStory } from './fileStory.js'

export default {
  id: 'parts-linestools',
  title: 'Build your own/LinesTools',
  parameters: { propTable: true },
  component: LinesTools,
  tags: ['autodocs'],
} satisfies Meta<typeof LinesTools>

/** Press a tool, then pick a cell. This host withholds the bomb. */
export const Default = { ...fileStory('examples/OwnTools', OwnTools) }
