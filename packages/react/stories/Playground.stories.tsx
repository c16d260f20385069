import { LinesBoard, type LinesBoardProps } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactElement } from 'react'
import { expect } from 'storybook/test'
import { everyColour } from './boards.js'
import { printExample } from './print.js'

const surfaces = {
  background: '#1d1430',
  panel: '#2a1e45',
  cell: '#382a5c',
  text: '#fff6e9',
  muted: '#c4b5e6',
  accent: '#ffcf5c',
}
const balls = {
  green: '#00a765',
  blue: '#4b81f9',
  orange: '#ff9522',
  red: '#e23f3b',
  purple: '#b62aca',
  cyan: '#4ee2ff',
  yellow: '#ffe45a',
  silver: '#f2f4f7',
}
const sizes: Record<string, { value: number; min?: number; max: number; unit: string }> = {
  'max-width': { value: 420, min: 200, max: 720, unit: 'px' },
  radius: { value: 28, max: 40, unit: 'px' },
  'cell-radius': { value: 50, max: 50, unit: '%' },
  gap: { value: 10, max: 24, unit: '%' },
  'ball-size': { value: 72, max: 96, unit: '%' },
  'symbol-size': { value: 36, max: 60, unit: '%' },
}

type Looks = Pick<LinesBoardProps, 'theme' | 'symbols' | 'coordinates'> & { hud?: boolean }
type Args = Looks & Record<string, string | number | boolean | undefined>

/** The rule for `.my-board`. A control that is unset leaves its variable to the theme. */
function printCss(values: Args): string {
  const lines = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined) return []
    const size = sizes[name]
    if (!size && !CSS.supports('color', String(value)))
      throw new RangeError(`${name} is "${value}", but must be a CSS colour, such as #ffcf5c.`)
    return `  --lines-${name}: ${value}${size?.unit ?? ''};`
  })
  return `.my-board {\n${lines.join('\n')}\n}`
}

function CodeFile({ name, code }: { name: string; code: string }): ReactElement {
  const [copied, setCopied] = useState('')
  const copy = (): void => void navigator.clipboard.writeText(code).then(() => setCopied(code))
  return (
    <figure className="code-file" dir="ltr">
      <figcaption>
        {name}
        <button onClick={copy}>{copied === code ? 'Copied' : 'Copy'}</button>
      </figcaption>
      <pre data-file={name}>{code}</pre>
    </figure>
  )
}

/** The board and its code come from the same props and the same CSS, so they cannot differ. */
function ThemedBoard({ theme, symbols, coordinates, hud, ...variables }: Args): ReactElement {
  const css = printCss(variables)
  const props = {
    className: 'my-board',
    theme,
    symbols,
    coordinates,
    hud,
    rules: { colorCount: 8 },
    seed: 'theming',
    board: everyColour,
  }
  const tsx = printExample({ component: 'LinesBoard', props, imports: ["import './my-board.css'"] })
  return (
    <div className="playground">
      <style>{css}</style>
      <LinesBoard {...props} />
      <CodeFile name="Example.tsx" code={tsx} />
      <CodeFile name="my-board.css" code={css} />
    </div>
  )
}

/** The same control for each name, in one section of the table. */
const section = (category: string, names: string[], control: 'color' | 'boolean'): object =>
  Object.fromEntries(names.map((name) => [name, { control, table: { category } }]))

const meta: Meta<Args> = {
  id: 'theming',
  title: 'On your page/Playground',
  render: (args) => <ThemedBoard {...args} />,
  args: {
    ...surfaces,
    ...balls,
    ...Object.fromEntries(Object.entries(sizes).map(([name, { value }]) => [name, value])),
  },
  argTypes: {
    ...section('Surfaces', [...Object.keys(surfaces), 'edge'], 'color'),
    ...section('Balls', [...Object.keys(balls), 'ball-rim'], 'color'),
    ...Object.fromEntries(
      Object.entries(sizes).map(([name, { min = 0, max }]) => [
        name,
        { control: { type: 'range', min, max }, table: { category: 'Sizes' } },
      ]),
    ),
    theme: {
      control: 'inline-radio',
      options: ['auto', 'light', 'dark', 'black', 'retro'],
      table: { category: 'Props' },
    },
    ...section('Props', ['symbols', 'coordinates', 'hud'], 'boolean'),
  },
  parameters: { controls: { expanded: false }, docs: { codePanel: false } },
}
export default meta

/** Turn the controls, then copy the two files that it prints. */
export const Playground: StoryObj<Args> = {
  async play({ canvas }) {
    await expect(canvas.getByRole('grid')).toBeVisible()
    await expect(canvas.getByText(/className="my-board"/, { selector: 'pre' })).toBeVisible()
  },
}
