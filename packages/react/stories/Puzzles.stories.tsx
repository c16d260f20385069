import { createPosition, formatCell } from '@lines/core'
import { dailyPuzzle, puzzles, type Puzzle } from '@lines/puzzles'
import type { LinesLooks } from '@lines/react'
import { stages } from '@lines/puzzles/journey'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { click, rest } from './act.js'
import { Chapters as ChaptersExample } from './examples/Chapters.js'
import { OneStage } from './examples/OneStage.js'
import { PuzzleOfADay } from './examples/PuzzleOfADay.js'
import { fileStory } from './fileStory.js'

/**
 * `@lines/puzzles` is data: chapters of puzzles, and one for every day. A puzzle has an `id` that is
 * safe to store, a `chapter`, a `difficulty` from 1 to 7, the `options` that start it, and one
 * `solution`. No new balls arrive, and the turn limit is the fewest moves that win.
 */
const meta: Meta<LinesLooks> = { title: 'The game/Puzzles', tags: ['autodocs'] }
export default meta
type Story = StoryObj<LinesLooks>

/** The cells to click, in order, to solve a puzzle. */
function clicksOf({ options, solution }: Pick<Puzzle, 'options' | 'solution'>): string {
  const { rules } = createPosition(options)
  return solution.flatMap(({ from, to }) => [from, to].map((c) => formatCell(rules, c))).join(' ')
}

/** `puzzles` is in the order of play. Spread a puzzle's `options` on the board. */
export const Chapters: Story = {
  ...fileStory('examples/Chapters', ChaptersExample),
  async play({ canvas, canvasElement }) {
    await click(canvasElement, clicksOf(puzzles[0]!))
    await expect(await canvas.findByRole('button', { name: 'Next puzzle' })).toBeVisible()
  },
}

/** `dailyPuzzle(day)` takes from three moves on Monday to seven on Sunday. */
export const Daily: Story = {
  ...fileStory('examples/PuzzleOfADay', PuzzleOfADay),
  name: 'A day’s puzzle',
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Show the solution' }))
    const [first] = clicksOf(dailyPuzzle('2027-01-04')).split(' ')
    await expect(canvasElement.querySelector('[data-mark="hint"]')).toHaveAttribute(
      'data-cell',
      first,
    )
    await rest(canvasElement)
  },
}

/** `@lines/puzzles/journey` has the Journey's 60 stages. Each has a goal, a limit, a fixed seed and stars. */
export const Stage: Story = {
  ...fileStory('examples/OneStage', OneStage),
  name: 'A stage of the Journey',
  async play({ canvas, canvasElement }) {
    await click(canvasElement, clicksOf(stages.find(({ id }) => id === 'marks-1')!))
    await expect(await canvas.findByText('3 of 3 stars')).toBeInTheDocument()
    await rest(canvasElement)
  },
}
