import { LinesPuzzle } from '@lines/game'
import '@lines/game/styles.css'
import { dailyPuzzle, puzzles } from '@lines/puzzles'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { rest } from '../../react/stories/act.js'
import { codeStory } from '../../react/stories/fileStory.js'
import { frameControls, fromGame, patiently } from './common.js'
import { PuzzleOfTheDay } from './examples/PuzzleOfTheDay.js'
import dayCode from './examples/PuzzleOfTheDay.tsx?raw'

/** One puzzle, with hints that give the idea, then the ball, then the move. It stores nothing unless it has a `profile`. */
const meta: Meta<typeof LinesPuzzle> = {
  id: 'linespuzzle',
  title: 'The whole game/LinesPuzzle',
  component: LinesPuzzle,
  tags: ['autodocs'],
  args: { puzzle: puzzles[24]!, onSolved: fn() },
  argTypes: { ...frameControls, puzzle: { control: false }, profile: { control: false } },
  parameters: {
    propTable: true,
    example: {
      ...fromGame,
      imports: ["import { puzzles } from '@lines/puzzles'"],
      expressions: { puzzle: 'puzzles[24]!' },
    },
  },
}
export default meta

/** `puzzle` is any of `@lines/puzzles`. Press Hint up to three times. */
export const FromAChapter: StoryObj<typeof LinesPuzzle> = {
  name: 'From a chapter',
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Hint' }, patiently))
    await expect(await canvas.findByText('One ball is in the way of another.')).toBeVisible()
    await rest(canvasElement)
  },
}

/** A whole page with a day's puzzle, hints and a callback. */
export const OfTheDay: StoryObj = {
  ...codeStory(dayCode, PuzzleOfTheDay),
  name: 'Of the day',
  async play({ canvas, canvasElement, userEvent }) {
    const cells = await canvas.findAllByRole('gridcell', {}, patiently)
    for (const { from, to } of dailyPuzzle('2027-01-04').solution)
      for (const cell of [from, to]) await userEvent.click(cells[cell]!)
    await expect(await canvas.findByText('Solved!')).toBeVisible()
    await rest(canvasElement)
  },
}
