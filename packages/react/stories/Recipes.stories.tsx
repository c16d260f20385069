import type { LinesLooks } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactElement } from 'react'
import { expect, waitFor } from 'storybook/test'
import { click, rest } from './act.js'
import { Daily } from './recipes/Daily.js'
import { Emoji } from './recipes/Emoji.js'
import { Hints } from './recipes/Hints.js'
import { InState as InStateRecipe } from './recipes/InState.js'
import { OwnHud as OwnHudRecipe } from './recipes/OwnHud.js'
import { Replay as ReplayRecipe } from './recipes/Replay.js'
import { Tutorial } from './recipes/Tutorial.js'
import { TwoBoards as TwoBoardsRecipe } from './recipes/TwoBoards.js'

export default {
  title: 'Recipes',
  tags: ['autodocs'],
  parameters: { controls: { disable: true }, docs: { canvas: { sourceState: 'shown' } } },
} satisfies Meta<LinesLooks>
type Story = StoryObj<LinesLooks>

const sources = import.meta.glob<string>('./recipes/*.tsx', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A story that runs a recipe, and shows its file as the source. */
function recipe(file: string, Recipe: (looks: LinesLooks) => ReactElement): Story {
  return {
    render: (looks) => <Recipe {...looks} />,
    parameters: { docs: { source: { code: sources[`./recipes/${file}.tsx`], language: 'tsx' } } },
  }
}

/** Moves the first ball to the first cell that it can reach. */
async function playAnyMove(root: Element): Promise<void> {
  const first = (selector: string): string =>
    root.querySelector<HTMLElement>(selector)!.dataset.cell!
  await click(root, first('[data-color]'))
  await click(root, first('[data-cell]:not([data-color], [data-mark="unreachable"])'))
}

export const DailyPuzzle: Story = {
  ...recipe('Daily', Daily),
  async play({ canvas }) {
    await expect(canvas.queryByRole('button')).toBeNull()
  },
}

export const OwnHud: Story = {
  ...recipe('OwnHud', OwnHudRecipe),
  name: 'Own HUD',
  async play({ canvas, canvasElement }) {
    await playAnyMove(canvasElement)
    await expect(canvas.getByText('Level 1, with 9 moves to go')).toBeVisible()
  },
}

export const InState: Story = {
  ...recipe('InState', InStateRecipe),
  name: 'In useState',
  async play({ canvas, canvasElement }) {
    await playAnyMove(canvasElement)
    await expect(canvas.getByRole('heading')).toHaveTextContent('Turn 1')
  },
}

export const EmojiBalls: Story = { ...recipe('Emoji', Emoji) }

export const TutorialStep: Story = {
  ...recipe('Tutorial', Tutorial),
  async play({ canvas, canvasElement, userEvent }) {
    await click(canvasElement, 'c2 f1 a1 e3')
    await expect(canvas.getByText(/Well done/)).toBeVisible()
    await userEvent.click(canvas.getByRole('button'))
    await rest(canvasElement)
  },
}

export const Replay: Story = {
  ...recipe('Replay', ReplayRecipe),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }))
    const slider = canvas.getByRole<HTMLInputElement>('slider')
    await waitFor(() => expect(slider.valueAsNumber).toBeGreaterThan(2), { timeout: 20_000 })
    await userEvent.click(canvas.getByRole('button', { name: 'Pause' }))
    await rest(canvasElement)
  },
}

export const CoachHints: Story = {
  ...recipe('Hints', Hints),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hint' }))
    await expect(canvasElement.querySelector('[data-mark="hint"]')).toHaveAttribute('data-color')
    await rest(canvasElement)
  },
}

export const TwoBoards: Story = {
  ...recipe('TwoBoards', TwoBoardsRecipe),
  async play({ canvas }) {
    const grids = canvas.getAllByRole('grid')
    await playAnyMove(grids[0]!)
    await expect(grids.map((grid) => grid.querySelectorAll('[data-color]').length)).toEqual([6, 3])
  },
}
