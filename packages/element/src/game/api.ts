import type { LinesFeatures, LinesGameEvent, LinesGameMessages, LinesMode } from '@lines/game'
import type { LinesProfile } from '@lines/react/profile'
import type { LinesAttributeError, Settings, SharedAttributes } from '../common/api.js'

/** The events of `<lines-game>`. They bubble, out of any shadow root too. */
export interface LinesGameEventMap {
  /** The game is about to set its `path`, unless you cancel this. With `replace`, Back should not return to the present one. */
  'lines-navigate': CustomEvent<{ path: string; replace: boolean }>
  /** A game has started or ended, a puzzle is solved, an achievement is earned, or the title has changed. */
  'lines-event': CustomEvent<LinesGameEvent>
  /** An attribute is bad. */
  'lines-error': CustomEvent<LinesAttributeError>
}

/** The properties of `<lines-game>` that stand for attributes. `null` removes one. */
interface LinesGameAttributes extends SharedAttributes {
  /** The key in this browser for the player's games and settings. Without one it is `lines`. */
  storageKey: string | null
  /** The open page, such as `journey` or `daily`. It follows the player, and setting it opens another. */
  path: string | null
  /** The page to show while there is no `path`. */
  defaultPath: string | null
  /** The modes to offer, as text such as `standard daily`, or as a list, which may hold your own. */
  get modes(): string | null
  set modes(modes: string | readonly LinesMode[] | null | undefined)
  /** The parts to leave out, as text such as `no-puzzles no-coach`, or as an object. */
  get features(): string | null
  set features(features: string | LinesFeatures | null | undefined)
  /** A language tag, in place of the element's own `lang`. With neither, the player chooses. */
  language: string | null
  /** Whether the game is all of the page. It then takes the focus, and hears keys, pastes and drops anywhere. */
  fullPage: boolean
}

/**
 * All of Lines: the Journey, the modes, the Daily, puzzles, reviews, scores and settings. A look or
 * a language that you give is no longer the player's to set.
 */
export interface LinesGameElement extends HTMLElement, LinesGameAttributes {
  /** A player's profile, from the script's `createProfile`, in place of `storage-key`. */
  profile: LinesProfile | null
  /** Replaces any of the words. */
  messages: LinesGameMessages | null
  /** A path's address on your site, for links and sharing. Without it, a game is shared as its code. */
  hrefFor: ((path: string) => string) | null
  /** Starts a worker that runs `@lines/coach/worker` or `@lines/puzzles/worker`, where the files beside the script will not do. */
  startWorker: ((script: 'coach' | 'puzzles') => Worker | Promise<Worker>) | null
  /** Gives the focus to the board, or to the page's first control. The attribute `autofocus` does so at first. */
  focus(options?: FocusOptions): void
}

/** What a framework's template may set on `<lines-game>`. */
export type LinesGameSettings = Settings<
  Omit<LinesGameElement, keyof HTMLElement>,
  { modes: string | readonly LinesMode[]; features: string | LinesFeatures; speed: string | number }
>
