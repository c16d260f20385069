import { LinesControls } from '@lines/react'
import type { Meta } from '@storybook/react-vite'
import { OwnButtons } from './examples/OwnButtons.js'
import { fileStory } from './fileStory.js'

export default {
  id: 'parts-linescontrols',
  title: 'Build your own/LinesControls',
  parameters: { propTable: true },
  component: LinesControls,
  tags: ['autodocs'],
} satisfies Meta<typeof LinesControls>

/** Move, undo and pause: no button moves another. */
export const Default = { ...fileStory('examples/OwnButtons', OwnButtons) }
