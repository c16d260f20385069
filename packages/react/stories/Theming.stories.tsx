import { LinesBoard, type LinesTheme } from '@lines/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactElement } from 'react'
import { expect } from 'storybook/test'
import { midGame } from './boards.js'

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
}
const sizes = {
  radius: { value: 28, max: 40, unit: 'px' },
  'cell-radius': { value: 50, max: 50, unit: '%' },
  gap: { value: 10, max: 24, unit: '%' },
  'ball-size': { value: 72, max: 96, unit: '%' },
  'symbol-size': { value: 36, max: 60, unit: '%' },
}
const units: Record<string, { unit: string } | undefined> = sizes

type Args = Record<string, string | number> & { panel?: string }

function ThemedBoard({ theme, ...values }: Args): ReactElement {
  const [copied, setCopied] = useState('')
  const lines = Object.entries(values).map(
    ([name, value]) => `  --lines-${name}: ${value}${units[name]?.unit ?? ''};`,
  )
  const css = `.my-board {\n${lines.join('\n')}\n}`
  return (
    <div className="row">
      <style>{css}</style>
      <LinesBoard className="my-board" theme={theme as LinesTheme} seed="theming" board={midGame} />
      <div>
        <pre dir="ltr">{css}</pre>
        <br />
        <button onClick={() => void navigator.clipboard.writeText(css).then(() => setCopied(css))}>
          {copied === css ? 'Copied' : 'Copy the CSS'}
        </button>
      </div>
    </div>
  )
}

const colours = { ...surfaces, ...balls }
const meta: Meta<Args> = {
  title: 'Theming',
  render: (args) => <ThemedBoard {...args} />,
  args: {
    ...colours,
    ...Object.fromEntries(Object.entries(sizes).map(([name, { value }]) => [name, value])),
  },
  argTypes: {
    ...Object.fromEntries(Object.keys(colours).map((name) => [name, { control: 'color' }])),
    ...Object.fromEntries(
      Object.entries(sizes).map(([name, { max }]) => [
        name,
        { control: { type: 'range', min: 0, max } },
      ]),
    ),
  },
  parameters: { controls: { expanded: false }, docs: { codePanel: false } },
}
export default meta

/** Turn the controls, then copy the CSS that it prints. */
export const Playground: StoryObj<Args> = {
  async play({ canvas, args }) {
    await expect(canvas.getByRole('grid')).toHaveStyle({ backgroundColor: String(args.panel) })
    await expect(canvas.getByText(/--lines-panel/, { selector: 'pre' })).toBeVisible()
  },
}
