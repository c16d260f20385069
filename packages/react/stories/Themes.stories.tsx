import { LinesBoard, type LinesBoardProps } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { actions } from './act.js'
import { boardControls } from './controls.js'
import { midGame } from './boards.js'
import { fileStory } from './fileStory.js'
import { FruitSkin } from './recipes/FruitSkin.js'

/** `theme` picks a set of colours. For colours of your own, go on to the [playground](?path=/story/theming--playground). */
const meta: Meta<LinesBoardProps> = {
  id: 'themes',
  title: 'On your page/Themes',
  tags: ['autodocs'],
  component: LinesBoard,
  args: { ...actions, seed: 'themes', board: midGame },
  argTypes: { ...boardControls, rules: { control: false }, seed: { control: false } },
}
export default meta
type Story = StoryObj<typeof LinesBoard>

/** Follows the system's light or dark setting. */
export const Auto: Story = { args: { theme: 'auto' } }

export const Light: Story = { args: { theme: 'light' } }

export const Dark: Story = { args: { theme: 'dark' } }

/** True black, for phone screens that switch their dark pixels off. */
export const Black: Story = { args: { theme: 'black' } }

/** The bevelled grey of the 1990s. */
export const Retro: Story = { args: { theme: 'retro' } }

/** Without the shapes that tell the colours apart. */
export const WithoutSymbols: Story = { args: { symbols: false } }

/** Fruit for balls and a clearing effect of its own, by CSS alone and with no image file. */
export const Fruit = { ...fileStory('recipes/FruitSkin', FruitSkin) }
