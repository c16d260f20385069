import type { Cell, Color, Move, RefusalCode, TurnEvent } from '@lines/core'
import type { ReactNode } from 'react'
import type { LinesMessages } from './messages.js'

/** A set of colours. `auto` follows the system's light or dark setting. */
export type LinesTheme = 'auto' | 'light' | 'dark' | 'retro'

/** What a `theme` prop takes: a set of colours, or `inherit` to follow the page's `color-scheme`. */
export type LinesThemeChoice = LinesTheme | 'inherit'

/** How much moves. `system` is `reduced` if the player asks their system for less motion, else `full`. */
export type LinesMotion = 'system' | 'full' | 'reduced' | 'none'

/** Something that the board is showing at this moment. */
export type LinesPlaybackEvent =
  | TurnEvent
  | { readonly type: 'select'; readonly cell: Cell; readonly color: Color }
  | { readonly type: 'refuse'; readonly code: RefusalCode; readonly move: Move }

/** Cells to draw the eye to. */
export interface LinesHighlight {
  /** Any that are not on the board are ignored. */
  cells: readonly Cell[]
  /**
   * `good` is a ring, `bad` a dashed frame, and `neutral` four corners.
   * @default 'neutral'
   */
  tone?: 'good' | 'bad' | 'neutral'
}

/** How a ball is drawn. */
export interface BallLooks {
  /**
   * Whether each colour also has a shape.
   * @default true
   */
  symbols?: boolean
  /** Draws a ball in place of ours. It changes looks only. Keep its identity, or every cell renders again. */
  renderBall?: (ball: { color: Color }) => ReactNode
}

/** The props that `<LinesBoard>` and `<LinesGrid>` share. */
export interface LinesLooks extends BallLooks {
  /** Shows the game and takes no picks. */
  readOnly?: boolean
  /** A move to point out, with its path. A pass, or a move with a cell off the board, is ignored. */
  hint?: Move | null
  /** Cells to light up. Where two highlights share a cell, the later one wins. */
  highlights?: readonly LinesHighlight[]
  /** Shows each column's letter and each row's number. They take no room. */
  coordinates?: boolean
  /**
   * The set of colours. `inherit` follows the page's `color-scheme`.
   * @default 'auto'
   */
  theme?: LinesThemeChoice
  /**
   * How much moves. `reduced` only fades.
   * @default 'system'
   */
  motion?: LinesMotion
  /**
   * Multiplies the speed of every animation.
   * @default 1
   */
  speed?: number
  /** Replaces any visible or spoken words. */
  messages?: Partial<LinesMessages>
  /** Called with each event at the moment that it is shown: the place to play a sound. */
  onPlayback?: (event: LinesPlaybackEvent) => void
  /** Called when a new position has come to rest. */
  onSettled?: () => void
}

/** Parts a component's props into its looks and all the others. */
export function splitLooks<Props extends LinesLooks>(
  props: Props,
): [looks: LinesLooks, others: Omit<Props, keyof LinesLooks>] {
  const {
    readOnly,
    hint,
    highlights,
    coordinates,
    theme,
    symbols,
    renderBall,
    motion,
    speed,
    messages,
    onPlayback,
    onSettled,
    ...others
  } = props
  return [
    {
      readOnly,
      hint,
      highlights,
      coordinates,
      theme,
      symbols,
      renderBall,
      motion,
      speed,
      messages,
      onPlayback,
      onSettled,
    },
    others,
  ]
}
