import { LinesBoard, type LinesBoardProps } from '@lines/react'
import ru from '@lines/react/locales/ru'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, userEvent } from 'storybook/test'
import { actions, cellIn, rest } from './act.js'
import { boardControls, ruleSection } from './controls.js'

const meta: Meta<LinesBoardProps> = {
  id: 'linesboard',
  title: 'The game/LinesBoard',
  parameters: { propTable: true },
  component: LinesBoard,
  tags: ['autodocs'],
  args: actions,
  argTypes: { ...boardControls, ...ruleSection },
}
export default meta
type Story = StoryObj<typeof LinesBoard>

/** With no props, it is a whole game. */
export const Default: Story = {}

/** With a `storageKey`, the game and the best score outlive a reload. */
export const Saved: Story = { args: { storageKey: 'lines-storybook' } }

/** `hud={false}` leaves the grid and the game-over panel. */
export const WithoutHud: Story = { args: { hud: false } }

/** It fills its container, down to a sidebar's width. */
export const Narrow: Story = { args: { style: { width: 220, margin: 'auto' } } }

/** `messages` replaces any word, shown or spoken. */
export const OwnWords: Story = {
  args: { messages: { score: 'Points', next: 'Coming up', newGame: 'Start over' } },
}

/** Whole languages are in `@lines/react/locales/*`: `en`, and the model-translated `de`, `es`, `fr`, `ja`, `pt`, `ru`, `vi` and `zh`. */
export const Russian: Story = {
  args: { lang: 'ru', messages: ru },
  argTypes: { messages: { control: false } },
  parameters: {
    example: {
      imports: ["import ru from '@lines/react/locales/ru'"],
      expressions: { messages: 'ru' },
    },
  },
}

/** One tab stop. Arrows go from cell to cell, Enter or Space picks, and Escape lets go. */
export const Keyboard: Story = {
  args: { seed: 'keys', rules: { width: 5, height: 5 }, board: 'r..../...../...../...../.....' },
  async play({ canvasElement, args }) {
    await userEvent.tab()
    await userEvent.keyboard('{Enter}{ArrowRight}{ArrowDown}{Enter}', { delay: 200 })
    await expect(cellIn(canvasElement, 'b2')).toHaveAttribute('data-color', 'red')
    await expect(args.onTurn).toHaveBeenCalledOnce()
    await rest(canvasElement)
  },
  argTypes: { rules: { control: false } },
}
