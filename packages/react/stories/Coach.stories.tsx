import type { LinesLooks } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { rest } from './act.js'
import { WithHints } from './examples/WithHints.js'
import { WithReview } from './examples/WithReview.js'
import { fileStory } from './fileStory.js'

/**
 * `@lines/react/coach` gives hints and reviews, and says why. Install `@lines/coach` beside
 * `@lines/react`. The coach thinks in a worker, which needs no set-up in Vite, Next.js or webpack 5.
 * If a page's policy blocks it, `createCoach({ onError })` is told what to allow.
 */
const meta: Meta<LinesLooks> = { title: 'Add-ons/Coach', tags: ['autodocs'] }
export default meta
type Story = StoryObj<LinesLooks>

/** Waits until the worker has answered, and the coach's sentence is shown. */
const coachSpeaks = (root: Element): Promise<void> =>
  waitFor(() => expect(root.querySelector('p[aria-live]')).toHaveTextContent(/\.$/), {
    timeout: 30_000,
  })

/** `useHint` gives a move, the cells that matter, and one sentence. The hint goes when the position changes. */
export const Hint: Story = {
  ...fileStory('examples/WithHints', WithHints),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hint' }))
    await coachSpeaks(canvasElement)
    await expect(canvasElement.querySelector('[data-mark="hint"]')).toHaveAttribute('data-color')
    await rest(canvasElement)
  },
}

/** `useReview` judges each move of a game, and `describeMove` puts that into words. Drag the slider to go through them. */
export const Review: Story = {
  ...fileStory('examples/WithReview', WithReview),
  play: ({ canvasElement }) => coachSpeaks(canvasElement),
}
