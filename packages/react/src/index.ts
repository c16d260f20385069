export {
  LinesBall,
  LinesBoard,
  LinesButton,
  LinesControls,
  LinesEnding,
  LinesGrid,
  LinesHud,
  LinesNext,
  LinesPanel,
  LinesPiece,
  LinesRules,
  LinesStat,
  LinesTools,
  useLinesState,
  useLinesStore,
} from './client.js'
export type { LinesBallProps, LinesWildProps } from './grid/LinesBall.js'
export type { LinesPieceProps } from './grid/LinesPiece.js'
export type { LinesGridProps, LinesLayoutProps } from './grid/LinesGrid.js'
export type { LinesLayout } from './grid/layout.js'
export type { LinesButtonProps } from './hud/LinesButton.js'
export type { LinesControlsProps } from './hud/LinesControls.js'
export type { LinesEndingProps } from './hud/LinesEnding.js'
export type { LinesRulesProps } from './hud/LinesRules.js'
export type { LinesFigures, LinesHudProps } from './hud/LinesHud.js'
export type { LinesNextProps } from './hud/LinesNext.js'
export type { LinesPanelProps } from './hud/LinesPanel.js'
export type { LinesStatProps } from './hud/LinesStat.js'
export type { LinesBoardProps, LinesControlledBoardProps } from './LinesBoard.js'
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
export type { LinesToolsProps } from './hud/LinesTools.js'
export type { LinesTakenTool } from './store/toolbox.js'
export { focusFirst } from './focus/focusFirst.js'
export { steerFocus } from './focus/steerFocus.js'
export { takeShortcut } from './hud/shortcuts.js'
