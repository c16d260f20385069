import { LinesScoreTable } from '@lines/react/scoreboard'
import '@lines/react/scoreboard/styles.css'
import type { Meta, StoryObj } from '@storybook/react-vite'

export default {
  id: 'parts-linesscoretable',
  title: 'Build your own/LinesScoreTable',
  component: LinesScoreTable,
  tags: ['autodocs'],
  argTypes: { entries: { control: false }, current: { control: false } },
  parameters: {
    propTable: true,
    example: {
      component: 'LinesScoreTable',
      from: '@lines/react/scoreboard',
      imports: ["import '@lines/react/scoreboard/styles.css'"],
    },
  },
} satisfies Meta<typeof LinesScoreTable>

/** The list may come from your server. */
export const YourOwnList: StoryObj<typeof LinesScoreTable> = {
  name: 'Your own list',
  args: {
    entries: [
      { id: 'a', name: 'Table 4', score: 412, turns: 131 },
      { id: 'b', name: 'Table 9', score: 286, turns: 97 },
      { id: 'c', name: 'Table 1', score: 95, turns: 48 },
    ],
  },
}
