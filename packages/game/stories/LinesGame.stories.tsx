import { LinesGame, type LinesGameProps } from '@lines/game'
import '@lines/game/styles.css'
import { createProfile } from '@lines/react/profile'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactElement } from 'react'
import { expect, fn, waitFor, within } from 'storybook/test'
import { playAnyMove, playThreeMoves, rest } from '../../react/stories/act.js'
import { codeStory } from '../../react/stories/fileStory.js'
import { printValue } from '../../react/stories/print.js'
import { frameControls, fromGame, patiently } from './common.js'
import { Routed } from './examples/Routed.js'
import routedCode from './examples/Routed.tsx?raw'
import { TwoGames as TwoGamesExample } from './examples/TwoGames.js'
import twoGamesCode from './examples/TwoGames.tsx?raw'
import { WithEvents } from './examples/WithEvents.js'
import eventsCode from './examples/WithEvents.tsx?raw'

/** The game with a profile that has no key, so that no story sees another's saves. */
function Unsaved(props: LinesGameProps): ReactElement {
  const [profile] = useState(createProfile)
  return <LinesGame profile={profile} {...props} />
}

/**
 * `@lines/game` is all of Lines in one tag: the Journey, the modes, the Daily, puzzles, reviews, scores and
 * achievements. By itself it saves in the browser. These stories save nothing, so each starts afresh.
 */
const meta: Meta<LinesGameProps> = {
  id: 'linesgame',
  title: 'The whole game/LinesGame',
  component: LinesGame,
  tags: ['autodocs'],
  render: (props) => <Unsaved {...props} />,
  args: { onEvent: fn(), onNavigate: fn() },
  argTypes: { ...frameControls, profile: { control: false }, hrefFor: { control: false } },
  parameters: { propTable: true, example: fromGame },
}
export default meta
type Story = StoryObj<typeof LinesGame>

const ballsIn = (root: Element): number => root.querySelectorAll('[data-cell][data-color]').length

/** Waits for the first page with a board, and until it is still. */
async function opened(root: HTMLElement): Promise<void> {
  await within(root).findByRole('grid', {}, patiently)
  await rest(root)
}

/** It needs no props, and never touches your page's address. */
export const Default: Story = {
  async play({ canvasElement }) {
    await opened(canvasElement)
    await expect(ballsIn(canvasElement)).toBe(3)
  },
}

/** `defaultPath` chooses the first page, such as `daily`, `puzzles` or one puzzle. */
export const FirstPage: Story = {
  name: 'A first page',
  args: { defaultPath: 'puzzle/order-3' },
  async play({ canvas, canvasElement }) {
    await opened(canvasElement)
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Order')
  },
}

/** The Journey's 60 stages lie on a map at `journey`, and each is at `stage/ID`. They load on first use. */
export const Journey: Story = {
  name: 'The Journey',
  args: { defaultPath: 'journey' },
  async play({ canvas }) {
    await expect(await canvas.findByRole('link', { current: 'step' }, patiently)).toBeVisible()
    await expect(canvas.getAllByRole('listitem')).toHaveLength(60)
  },
}

/** A player who comes back with no game in progress lands on `today`. */
export const Today: Story = {
  args: { defaultPath: 'today' },
  async play({ canvas }) {
    await expect(await canvas.findByText('Start the Journey', {}, patiently)).toBeVisible()
    await expect(canvas.getByText('Play today’s game')).toBeVisible()
  },
}

/** `path`, `onNavigate` and `hrefFor` join the game to your router. Its links are then your site's. */
export const YourRouter: StoryObj = {
  ...codeStory(routedCode, Routed),
  name: 'Your router',
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^More ways/ }, patiently))
    const link = await canvas.findByRole('link', { name: /^Sprint/ })
    await expect(link).toHaveAttribute('href', '/games/lines/sprint')
    await userEvent.click(link)
    await opened(canvasElement)
    await expect(canvas.getByLabelText('Address')).toHaveTextContent('/games/lines/sprint')
  },
}

/** `modes` lists built-in modes by name, and your own with their rules. A newcomer starts in the first. */
export const YourModes: Story = {
  name: 'Your modes',
  args: {
    modes: [
      { name: 'summer', title: 'Summer', rules: 'classic turnLimit=20' },
      'standard',
      'daily',
    ],
  },
  async play({ canvas, canvasElement }) {
    await opened(canvasElement)
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Summer')
    await expect(canvas.getAllByRole('gridcell')).toHaveLength(81)
  },
}

/** `features` leaves out a part, with every link and button that leads to it. */
export const FewerFeatures: Story = {
  name: 'Fewer features',
  args: {
    features: { journey: false, puzzles: false, coach: false, achievements: false, lesson: false },
  },
  async play({ canvas, canvasElement }) {
    await opened(canvasElement)
    for (const text of ['Hint', 'Journey', 'Puzzles', 'Learn to play'])
      await expect(canvas.queryByText(text)).toBeNull()
  },
}

/** `language` fetches one of `en`, and the model-translated `de`, `es`, `fr`, `ja`, `pt`, `ru`, `vi` and `zh`. */
export const Language: Story = {
  args: { language: 'ru' },
  async play({ canvas, canvasElement }) {
    await opened(canvasElement)
    await expect(canvas.getByRole('button', { name: 'Подсказка' })).toBeVisible()
  },
}

/** `messages` replaces any word. The board's are under `board`. */
export const OwnWords: Story = {
  name: 'Your words',
  args: {
    messages: {
      hint: 'Help me',
      modes: { standard: { name: 'Easy' } },
      board: { score: 'Points' },
    },
  },
  async play({ canvas, canvasElement }) {
    await opened(canvasElement)
    await expect(canvas.getByRole('button', { name: 'Help me' })).toBeVisible()
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Easy')
    await expect(canvas.getByText('Points')).toBeVisible()
  },
}

/** If you give `theme`, `symbols`, `motion`, `speed` or `language`, it leaves the player's settings. */
export const FixedLooks: Story = {
  name: 'Your looks',
  args: { defaultPath: 'settings', theme: 'retro', symbols: false, motion: 'reduced', speed: 2 },
  async play({ canvas, canvasElement }) {
    await expect(await canvas.findByText('Language', {}, patiently)).toBeVisible()
    for (const text of ['Theme', 'Shapes on balls', 'Motion', 'Speed'])
      await expect(canvas.queryByText(text)).toBeNull()
    await rest(canvasElement)
  },
}

const fruit: Partial<Record<string, string>> = {
  green: '🥝',
  blue: '🫐',
  orange: '🍊',
  red: '🍒',
  purple: '🍇',
  cyan: '🥥',
  yellow: '🍋',
  silver: '🍐',
}

/** `renderBall` and the board's CSS variables reach every board of the game. */
export const OwnBalls: Story = {
  name: 'Your balls',
  args: { renderBall: ({ color }) => <span style={{ fontSize: '75cqi' }}>{fruit[color]}</span> },
  parameters: {
    example: {
      setup: `const fruit = ${printValue(fruit)}

const renderBall: LinesGameProps['renderBall'] = ({ color }) => (
  <span style={{ fontSize: '75cqi' }}>{fruit[color]}</span>
)`,
      imports: ["import type { LinesGameProps } from '@lines/game'"],
      expressions: { renderBall: 'renderBall' },
    },
  },
  async play({ canvasElement }) {
    await opened(canvasElement)
    const cell = canvasElement.querySelector<HTMLElement>('[data-cell][data-color]')!
    await expect(cell).toHaveTextContent(fruit[cell.dataset.color!]!)
  },
}

/** `paused` stops play and the clock, as under an advert. A timed game also hides its balls. */
export const Paused: Story = {
  args: { defaultPath: 'blitz', paused: true },
  async play({ canvas, canvasElement }) {
    const hint = await canvas.findByRole('button', { name: 'Hint' }, patiently)
    // The board holds its store in an effect, just after its first render.
    await waitFor(() => expect(hint).toBeDisabled())
    await rest(canvasElement)
    await expect(ballsIn(canvasElement)).toBe(0)
  },
}

/** `onEvent` tells you of each page, start, end, solved puzzle and achievement. This mode has three moves. */
export const Events: StoryObj = {
  ...codeStory(eventsCode, WithEvents),
  async play({ canvas, canvasElement }) {
    await opened(canvasElement)
    await playThreeMoves(canvasElement)
    await waitFor(() =>
      expect(canvas.getByRole('log')).toHaveTextContent(/Began taster.*Scored \d+ in taster/),
    )
    await rest(canvasElement)
  },
}

/** The layout follows the game's own box, and not the window. */
export const InABox: Story = {
  name: 'In a small box',
  args: { style: { width: 320, height: 520, margin: 'auto' } },
  async play({ canvas, canvasElement }) {
    await opened(canvasElement)
    const box = canvas.getByRole('region', { name: 'Lines' }).getBoundingClientRect()
    const button = canvas.getByRole('button', { name: 'New game' }).getBoundingClientRect()
    await expect(button.right).toBeLessThanOrEqual(box.right)
    await expect(button.bottom).toBeLessThanOrEqual(box.bottom)
  },
}

/** Two games on a page each need a `profile` of their own, or they share one as two tabs would. */
export const TwoGames: StoryObj = {
  ...codeStory(twoGamesCode, TwoGamesExample),
  name: 'Two games',
  async play({ canvas }) {
    const [ann, bo] = ['Ann', 'Bo'].map((name) => canvas.getByRole('region', { name }))
    await opened(ann!)
    await opened(bo!)
    await playAnyMove(ann!)
    await expect([ballsIn(ann!), ballsIn(bo!)]).toEqual([6, 3])
  },
}

/** With `fullPage` the game is the page's main landmark, and hears keys wherever the focus is. */
export const FullPage: Story = {
  name: 'A full page',
  // On the docs page it would take the focus and the keys from the other stories.
  tags: ['!autodocs'],
  args: { fullPage: true },
  async play({ canvas, canvasElement, userEvent }) {
    await opened(canvasElement)
    await playAnyMove(canvas.getByRole('main'))
    await userEvent.click(canvasElement.ownerDocument.body)
    await userEvent.keyboard('{Control>}z{/Control}')
    await waitFor(() => expect(ballsIn(canvasElement)).toBe(3))
    await rest(canvasElement)
  },
}
