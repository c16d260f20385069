import { presets } from '@lines/core'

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
  store: { control: false },
  board: { control: false },
  renderGameOver: { control: false },
} as const

/** The same, with the rules as an object to edit. */
export const ruleControls = { ...boardControls, rules: { control: 'object' } } as const
