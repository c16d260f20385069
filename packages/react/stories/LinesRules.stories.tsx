import { LinesRules } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'

export default {
  id: 'parts-linesrules',
  title: 'Build your own/LinesRules',
  parameters: { propTable: true },
  component: LinesRules,
  tags: ['autodocs'],
  args: { rules: { preset: 'classic', goal: { score: 100 }, turnLimit: 30 } },
} satisfies Meta<typeof LinesRules>

type Story = StoryObj<typeof LinesRules>

/** What clears and what wins, as under every board. */
export const Default: Story = {}

/** With how to move, what a line pays, and the limits. */
export const Full: Story = { args: { detail: 'full' } }
