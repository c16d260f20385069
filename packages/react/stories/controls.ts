import { presets, type Rules } from '@lines/core'
import type { ArgTypes } from '@storybook/react-vite'
import { printValue } from './print.js'
import { RuleFields } from './RuleFields.js'

/** Controls for the props whose types are too rich to guess one from. */
export const lookControls = {
  speed: { control: { type: 'range', min: 0.25, max: 3, step: 0.25 } },
  renderBall: { control: false },
} as const

/** The same for `<LinesBoard>`. */
export const boardControls = {
  ...lookControls,
  rules: { control: 'select', options: Object.keys(presets) },
  seed: { control: 'text' },
  storageKey: { control: 'text' },
  storage: { control: false },
  store: { control: false },
  profile: { control: false },
  hud: { control: 'boolean' },
  board: { control: false },
  renderGameOver: { control: false },
} as const

/** The same, with the rules as an object to edit. */
export const ruleControls = { ...boardControls, rules: { control: 'object' } } as const

/** What Storybook's reader of types adds to a component. It does not run under Vitest. */
interface Documented {
  __docgenInfo?: {
    props: Record<string, { description: string; type: { name: string; raw?: string } }>
  }
}

/** A row of a prop table for each field of the rules, with its type and comment from core's source. */
export const ruleRows: ArgTypes = Object.fromEntries(
  Object.entries((RuleFields as Documented).__docgenInfo?.props ?? {}).map(
    ([name, { description, type }]) => {
      const standard = presets.standard[name as keyof Rules]
      const table = {
        type: { summary: (type.raw ?? type.name).replaceAll('readonly ', '') },
        defaultValue: { summary: standard === undefined ? undefined : printValue(standard) },
      }
      return [name, { description, table }]
    },
  ),
)

/** The same rows, as `rules.width` and so on, in a section under a board's props. */
export const ruleSection: ArgTypes = Object.fromEntries(
  Object.entries(ruleRows).map(([name, row]) => [
    `rules.${name}`,
    { ...row, control: false, table: { ...row.table, category: 'Fields of rules' } },
  ]),
)
