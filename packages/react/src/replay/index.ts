'use client'

export { LinesReplay } from './LinesReplay.js'
export type { LinesReplayProps } from './LinesReplay.js'
export { LinesTransport } from './LinesTransport.js'
export type { LinesTransportProps } from './LinesTransport.js'
export type { LinesReplayMessages } from './messages.js'
export { createLinesReplay } from './replay.js'
export type {
  LinesReplayError,
  LinesReplayOptions,
  LinesReplayState,
  LinesReplayStore,
} from './replay.js'
export { useLinesReplay } from './useLinesReplay.js'
