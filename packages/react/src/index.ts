'use client'

export { LinesBall } from './grid/LinesBall.js'
export type { LinesBallProps } from './grid/LinesBall.js'
export { LinesGrid } from './grid/LinesGrid.js'
export type { LinesGridProps } from './grid/LinesGrid.js'
export { LinesHud } from './hud/LinesHud.js'
export type { LinesHudProps } from './hud/LinesHud.js'
export { LinesNext } from './hud/LinesNext.js'
export type { LinesNextProps } from './hud/LinesNext.js'
export { LinesPanel } from './hud/LinesPanel.js'
export type { LinesPanelProps } from './hud/LinesPanel.js'
export { LinesStat } from './hud/LinesStat.js'
export type { LinesStatProps } from './hud/LinesStat.js'
export { LinesBoard } from './LinesBoard.js'
export type { LinesBoardProps } from './LinesBoard.js'
export type {
  LinesHighlight,
  LinesLooks,
  LinesMotion,
  LinesPlaybackEvent,
  LinesTheme,
  LinesThemeChoice,
} from './looks.js'
export type { LinesMessages } from './messages.js'
export type { LinesError } from './store/errors.js'
export { readLinesSave } from './store/readSave.js'
export type { LinesSave } from './store/readSave.js'
export { createLinesStore } from './store/store.js'
export type { LinesState, LinesStorage, LinesStore, LinesStoreOptions } from './store/state.js'
export { useLinesState } from './hud/useLinesState.js'
export { useLinesStore } from './useLinesStore.js'
