import type { LinesMessages } from '../messages.js'

/** The words of a replay's controls. */
export interface TransportMessages extends Pick<LinesMessages, 'number'> {
  /** The name of the group of controls. */
  replay: string
  play: string
  pause: string
  stepBack: string
  stepForward: string
  /** The name of the slider, and the label of the turn's number. */
  turn: string
  speed: string
}

/** Every word that a replay shows or speaks: its own, and the board's. */
export interface LinesReplayMessages extends Omit<LinesMessages, 'pause'>, TransportMessages {}

/** The controls' default words. */
export const english: Omit<TransportMessages, 'number'> = {
  replay: 'Replay',
  play: 'Play',
  pause: 'Pause',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  turn: 'Turn',
  speed: 'Speed',
}
