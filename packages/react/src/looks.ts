import type { Cell, Color, Move, RefusalCode, TurnEvent } from '@lines/core'
import type { ReactNode } from 'react'
import type { LinesWords } from './messages.js'

/** A set of colours. `auto` follows the system's light or dark setting. */
export type LinesTheme = 'auto' | 'light' | 'dark' | 'black' | 'retro'

/** What a `theme` prop takes: a set of colours, or `inherit` to follow the page's `color-scheme`. */
export type LinesThemeChoice = LinesTheme | 'inherit'

/** How much moves. `system` is `reduced` if the player asks their system for less motion, else `full`. */
export type LinesMotion = 'system' | 'full' | 'reduced' | 'none'

/** How close a board is to filling: from 1, crowded, to 3, a turn or two from the end. */
export type Tension = 1 | 2 | 3

/** An event of a turn, with what the board adds to it. */
export type LinesTurnEvent = TurnEvent & {
  /** On a `clear`, from the second in a row: how many groups have cleared since a turn cleared none. */
  readonly streak?: number
  /** On a turn's first `spawn`: the grid's `data-tension` after that turn, if it has one. */
  readonly tension?: Tension
}

/** Something that the board is showing at this moment. */
export type LinesPlaybackEvent =
  | LinesTurnEvent
  | { readonly type: 'select'; readonly cell: Cell; readonly color: Color; readonly wild?: true }
  | { readonly type: 'refuse'; readonly code: RefusalCode; readonly move: Move }

/** A group that is clearing at this moment. `rects` are the boxes of its `cells`. */
export type LinesClear = Extract<LinesTurnEvent, { type: 'clear' }> & {
  readonly rects: readonly DOMRect[]
}

/** Cells to draw the eye to. */
export interface LinesHighlight {
  /** Any that are not on the board are ignored. */
  cells: readonly Cell[]
  /**
   * `good` is a ring, `bad` a dashed frame, and `neutral` four corners.
   * @default 'neutral'
   */
  tone?: 'good' | 'bad' | 'neutral' | undefined
}

/** How a ball is drawn. */
export interface BallLooks {
  /**
   * Whether each colour also has a shape.
   * @default true
   */
  symbols?: boolean | undefined
  /** Draws a ball in place of ours, unless it is wild. It changes looks only. Keep its identity, or every cell renders again. */
  renderBall?: ((ball: { color: Color }) => ReactNode) | undefined
}

/** The props that `<LinesBoard>` and `<LinesGrid>` share. */
export interface LinesLooks extends BallLooks {
  /** Shows the game and takes no picks. */
  readOnly?: boolean | undefined
  /** Takes no picks, and stops the clock. A timed game also hides its balls. */
  paused?: boolean | undefined
  /** A move to point out, with its path. Picking its target plays it. A pass, or a move with a cell off the board, is ignored. */
  hint?: Move | null | undefined
  /** Cells to light up. Where two highlights share a cell, the later one wins. */
  highlights?: readonly LinesHighlight[] | undefined
  /** Shows each column's letter and each row's number. They take no room. */
  coordinates?: boolean | undefined
  /**
   * The set of colours. `inherit` follows the page's `color-scheme`.
   * @default 'auto'
   */
  theme?: LinesThemeChoice | undefined
  /**
   * How much moves. `reduced` only fades.
   * @default 'system'
   */
  motion?: LinesMotion | undefined
  /**
   * Multiplies the speed of every animation.
   * @default 1
   */
  speed?: number | undefined
  /** Replaces any visible or spoken words. */
  messages?: LinesWords | undefined
  /** Called with each event at the moment that it is shown: the place to play a sound. */
  onPlayback?: ((event: LinesPlaybackEvent) => void) | undefined
  /** Called as a group clears, with where its cells are in the viewport: the place for an effect of your own. */
  onClear?: ((clear: LinesClear) => void) | undefined
  /** Called when a new position has come to rest. */
  onSettled?: (() => void) | undefined
}

// A look that is left out does not compile.
const LOOKS: Record<keyof LinesLooks, 0> = {
  ...{ readOnly: 0, paused: 0, hint: 0, highlights: 0, coordinates: 0, theme: 0, symbols: 0 },
  ...{ renderBall: 0, motion: 0, speed: 0, messages: 0, onPlayback: 0, onClear: 0, onSettled: 0 },
}

/** Parts a component's props into its looks and all the others. */
export function splitLooks<Props extends LinesLooks>(
  props: Props,
): [looks: LinesLooks, others: Omit<Props, keyof LinesLooks>] {
  const parts: [Record<string, unknown>, Record<string, unknown>] = [{}, {}]
  for (const [name, value] of Object.entries(props)) parts[name in LOOKS ? 0 : 1][name] = value
  return parts as [LinesLooks, Omit<Props, keyof LinesLooks>]
}
