'use client'

export { LinesBall } from './grid/LinesBall.js'
export type { LinesBallProps } from './grid/LinesBall.js'
export { LinesGrid } from './grid/LinesGrid.js'
export type { LinesGridProps, LinesLayoutProps } from './grid/LinesGrid.js'
export type { LinesLayout } from './grid/layout.js'
export { LinesButton } from './hud/LinesButton.js'
export type { LinesButtonProps } from './hud/LinesButton.js'
export { LinesControls } from './hud/LinesControls.js'
export type { LinesControlsProps } from './hud/LinesControls.js'
export { LinesEnding } from './hud/LinesEnding.js'
export type { LinesEndingProps } from './hud/LinesEnding.js'
export { LinesRules } from './hud/LinesRules.js'
export type { LinesRulesProps } from './hud/LinesRules.js'
export { LinesHud } from './hud/LinesHud.js'
export type { LinesFigures, LinesHudProps } from './hud/LinesHud.js'
export { LinesNext } from './hud/LinesNext.js'
export type { LinesNextProps } from './hud/LinesNext.js'
export { LinesPanel } from './hud/LinesPanel.js'
export type { LinesPanelProps } from './hud/LinesPanel.js'
export { LinesStat } from './hud/LinesStat.js'
export type { LinesStatProps } from './hud/LinesStat.js'
export { LinesBoard } from './LinesBoard.js'
export type { LinesBoardProps } from './LinesBoard.js'
export type {
  LinesClear,
  LinesHighlight,
  LinesLooks,
  LinesMotion,
  LinesPlaybackEvent,
  LinesTheme,
  LinesThemeChoice,
} from './looks.js'
export type { LinesMessages, LinesWords } from './messages.js'
export type { LinesError, LinesStorage } from './places/slots.js'
export { readLinesSave } from './saves/readSave.js'
export type { LinesSave } from './saves/readSave.js'
export type { LinesGameDetails } from './saves/saver.js'
export { createLinesStore } from './store/store.js'
export type { LinesState, LinesStore, LinesStoreOptions } from './store/state.js'
export { takeShortcut } from './hud/shortcuts.js'
export { useLinesState } from './hud/useLinesState.js'
export { useLinesStore } from './useLinesStore.js'
