export { LinesReplay, LinesTransport, useLinesReplay } from './client.js'
export type { LinesReplayProps } from './LinesReplay.js'
export type { LinesTransportProps } from './LinesTransport.js'
export type { LinesReplayMessages } from './messages.js'
export { createLinesReplay } from './replay.js'
export type {
  LinesReplayError,
  LinesReplayOptions,
  LinesReplayState,
  LinesReplayStore,
} from './replay.js'
