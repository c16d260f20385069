import { presets, type RulesInput } from '@lines/core'
import { LinesBoard, type LinesBoardProps } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, userEvent, waitFor } from 'storybook/test'
import { actions, click, rest, stat } from './act.js'
import { block, midGame, puzzle, square } from './boards.js'
import { ruleControls, ruleRows } from './controls.js'

/** `rules` takes any of these fields. Those that you leave out come from its `preset`, or else from `standard`. */
const meta: Meta<LinesBoardProps> = {
  id: 'rules',
  title: 'The game/Rules',
  tags: ['autodocs'],
  parameters: { propTable: true },
  component: LinesBoard,
  args: { ...actions, seed: 'rules', board: midGame },
  argTypes: ruleControls,
}
export default meta
type Story = StoryObj<typeof LinesBoard>

const number = { control: 'number' } as const
const ruleInputs = {
  preset: { control: 'select', options: Object.keys(presets) },
  width: number,
  height: number,
  colorCount: number,
  lineLength: number,
  diagonals: { control: 'boolean' },
  opening: number,
  spawn: number,
  preview: { control: 'inline-radio', options: ['none', 'colors', 'cells'] },
  movesPerLevel: number,
  points: { control: 'object' },
  goal: { control: 'object' },
  turnLimit: number,
  seconds: number,
  passing: { control: 'boolean' },
  shape: { control: 'inline-radio', options: ['lines', 'squares', 'blocks'] },
  secret: { control: 'boolean' },
  map: { control: 'text' },
  wildEvery: number,
  hammers: number,
  bombs: number,
} as const satisfies Record<keyof Exclude<RulesInput, string>, object>

const shown = [...Object.keys(ruleInputs), 'theme']

/** Gathers the controls of single fields into `rules`. */
function withRules(args: Record<string, unknown>): LinesBoardProps {
  const fields = Object.entries(args).filter(
    ([name, value]) => name in ruleInputs && value !== undefined,
  )
  return { rules: Object.fromEntries(fields), theme: args.theme as LinesBoardProps['theme'] }
}

/** Change any field in the table, then copy the code. A value out of range is refused with its reason. */
export const YourOwn: StoryObj<Record<string, unknown>> = {
  args: { width: 7, height: 6, colorCount: 4, lineLength: 4, diagonals: true },
  argTypes: Object.fromEntries(
    Object.entries(ruleInputs).map(([name, input]) => [name, { ...ruleRows[name], ...input }]),
  ),
  render: (args) => <LinesBoard {...withRules(args)} />,
  parameters: {
    controls: { include: shown },
    docs: { controls: { include: shown }, canvas: { sourceState: 'shown' } },
    example: (args: Record<string, unknown>) => ({ props: withRules(args) }),
  },
}

/** Reach the score to win. */
export const ScoreGoal: Story = {
  args: { rules: { goal: { score: 20 } } },
  async play({ canvasElement }) {
    await click(canvasElement, 'g2 f5')
    await expect(stat(canvasElement, 'goal')).toBe('5/20')
  },
}

/** Clear every ball of one colour to win. Here red on g2 can do it, at f5. */
export const ColorGoal: Story = {
  args: { rules: { goal: { clear: 'red' } } },
  async play({ canvasElement }) {
    await expect(stat(canvasElement, 'goal')).toBe('Clear 5')
  },
}

/** With `spawn: 0` nothing arrives, so a position stays as it was set. Clear this one in two moves. */
export const NoSpawn: Story = {
  args: puzzle,
  async play({ canvasElement }) {
    await expect(stat(canvasElement, 'goal')).toBe('Clear 8')
    await expect(stat(canvasElement, 'next')).toBeUndefined()
  },
}

/** The best score in ten turns. The last three are marked. */
export const TurnLimit: Story = {
  args: { rules: { turnLimit: 10 } },
  async play({ canvasElement }) {
    await click(canvasElement, 'g2 f5')
    await expect(stat(canvasElement, 'turnsLeft')).toBe('9')
  },
}

/** The clock starts with the first move, and pauses while the page is hidden. */
export const Seconds: Story = {
  args: { rules: { seconds: 60 } },
  async play({ canvasElement }) {
    await expect(stat(canvasElement, 'time')).toBe('1:00')
    await click(canvasElement, 'g2 f5')
    await waitFor(() => expect(stat(canvasElement, 'time')).toMatch(/^0:/), { timeout: 5000 })
  },
}

/** Pass gives up a turn, and the next balls arrive. */
export const Passing: Story = {
  args: { rules: { passing: true } },
  async play({ canvasElement, canvas, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Pass' }))
    await expect(args.onPlayback).toHaveBeenCalledWith({ type: 'pass' })
    await rest(canvasElement)
  },
}

/** Two by two of one colour clears. Squares that share a ball are one group. */
export const Squares: Story = {
  args: { rules: { shape: 'squares' }, board: square, speed: 0.5 },
  async play({ canvasElement }) {
    await click(canvasElement, 'd8 d5')
    await expect(stat(canvasElement, 'score')).toBe('7')
  },
}

/** Five or more of one colour clear in any shape, if they join along rows and columns. */
export const Blocks: Story = {
  args: { rules: { shape: 'blocks' }, board: block, speed: 0.5 },
  async play({ canvasElement }) {
    await click(canvasElement, 'h4 e4')
    await expect(stat(canvasElement, 'score')).toBe('8')
  },
}

/** The rules combine. With this many figures, the HUD takes a second row. */
export const AllAtOnce: Story = {
  args: {
    rules: { preset: 'levels', goal: { score: 60 }, turnLimit: 30, seconds: 180, passing: true },
    board: undefined,
  },
}
