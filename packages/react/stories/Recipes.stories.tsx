import type { LinesLooks } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { click, dealt, playAnyMove, rest } from './act.js'
import { fileStory } from './fileStory.js'
import { Daily } from './recipes/Daily.js'
import { Emoji } from './recipes/Emoji.js'
import { Hints } from './recipes/Hints.js'
import { InState as InStateRecipe } from './recipes/InState.js'
import { OwnHud as OwnHudRecipe } from './recipes/OwnHud.js'
import { Portal } from './recipes/Portal.js'
import { Prize } from './recipes/Prize.js'
import { Replay as ReplayRecipe } from './recipes/Replay.js'
import { Tutorial } from './recipes/Tutorial.js'
import { TwoBoards as TwoBoardsRecipe } from './recipes/TwoBoards.js'

/** Each recipe is one whole file to copy. Its props are the board's looks, such as `theme`. */
export default {
  id: 'recipes',
  title: 'Build your own/Recipes',
  tags: ['autodocs'],
} satisfies Meta<LinesLooks>
type Story = StoryObj<LinesLooks>

/** One seed for everyone, which changes at the player’s own midnight. */
export const DailyPuzzle: Story = {
  ...fileStory('recipes/Daily', Daily),
  async play({ canvas }) {
    await expect(canvas.queryByRole('button')).toBeNull()
  },
}

/** `onGameOver` says whether the `goal` was reached, and `storageKey` saves the game. Finish the red line, then reload. */
export const GoalAndSaving: Story = {
  ...fileStory('recipes/Prize', Prize),
  name: 'A goal, saved',
}

/** A shaped map, a hammer that you grant, going on after a loss, and a score that your server verifies. */
export const PortalBoard: Story = {
  ...fileStory('recipes/Portal', Portal),
  name: 'A portal’s board',
}

/** Hold the store, and draw the figures yourself. */
export const OwnHud: Story = {
  ...fileStory('recipes/OwnHud', OwnHudRecipe),
  name: 'Own HUD',
  async play({ canvas, canvasElement }) {
    await playAnyMove(canvasElement)
    await expect(canvas.getByText('Level 1, with 9 moves to go')).toBeVisible()
  },
}

/** Keep the game in your own state, and let `<LinesGrid>` show it. */
export const InState: Story = {
  ...fileStory('recipes/InState', InStateRecipe),
  name: 'In useState',
  async play({ canvas, canvasElement }) {
    await playAnyMove(canvasElement)
    await expect(canvas.getByRole('heading')).toHaveTextContent('Turn 1')
  },
}

/** Draw the balls yourself. */
export const EmojiBalls: Story = { ...fileStory('recipes/Emoji', Emoji) }

/** Point out a move, and accept no other. */
export const TutorialStep: Story = {
  ...fileStory('recipes/Tutorial', Tutorial),
  async play({ canvas, canvasElement, userEvent }) {
    await click(canvasElement, 'c2 f1 a1 e3')
    await expect(canvas.getByText(/Well done/)).toBeVisible()
    await userEvent.click(canvas.getByRole('button'))
    await rest(canvasElement)
  },
}

/** A player of your own, from `seek` and `redo`. [The add-on](?path=/docs/add-ons-replay--docs) is a whole one. */
export const Replay: Story = {
  ...fileStory('recipes/Replay', ReplayRecipe),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }))
    const slider = canvas.getByRole<HTMLInputElement>('slider')
    await waitFor(() => expect(slider.valueAsNumber).toBeGreaterThan(2), { timeout: 20_000 })
    await userEvent.click(canvas.getByRole('button', { name: 'Pause' }))
    await rest(canvasElement)
  },
}

/** Ask the coach directly, with no worker. [The add-on](?path=/docs/add-ons-coach--docs) also gives reasons. */
export const CoachHints: Story = {
  ...fileStory('recipes/Hints', Hints),
  async play({ canvas, canvasElement, userEvent }) {
    await dealt(canvasElement)
    await userEvent.click(canvas.getByRole('button', { name: 'Hint' }))
    await expect(canvasElement.querySelector('[data-mark="hint"]')).toHaveAttribute('data-color')
    await rest(canvasElement)
  },
}

/** Two players on one seed. */
export const TwoBoards: Story = {
  ...fileStory('recipes/TwoBoards', TwoBoardsRecipe),
  async play({ canvas }) {
    const grids = canvas.getAllByRole('grid')
    await playAnyMove(grids[0]!)
    await expect(grids.map((grid) => grid.querySelectorAll('[data-color]').length)).toEqual([6, 3])
  },
}
