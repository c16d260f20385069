import type { Move, PublicGame, RulesInput } from '@lines/core'
import type {
  LinesClear,
  LinesError,
  LinesPlaybackEvent,
  LinesStorage,
  LinesStore,
  LinesStoreOptions,
  LinesWords,
} from '@lines/react'
import type { LinesAttributeError, Settings, SharedAttributes } from '../common/api.js'

/** The events of `<lines-board>`. They bubble, out of any shadow root too. */
export interface LinesBoardEventMap {
  /** A move was played. A redo, a seek or a load is not one. */
  'lines-turn': CustomEvent<Parameters<NonNullable<LinesStoreOptions['onTurn']>>[0]>
  /** The player has made a legal move in `game`. Its ball waits at the target until `game` is set again. */
  'lines-move': CustomEvent<{ move: Move; game: PublicGame }>
  /** The player has turned down the offer of a tool in `game`. Set `game` to what core's `expire` makes of it. */
  'lines-giveup': CustomEvent<{ game: PublicGame }>
  /** A move, the clock or `expire` ended the game. */
  'lines-end': CustomEvent<Parameters<NonNullable<LinesStoreOptions['onGameOver']>>[0]>
  /** An attribute is bad, or a save cannot be read or written. */
  'lines-error': CustomEvent<LinesError | LinesAttributeError>
  /** Something is being shown at this moment: the place to play a sound. */
  'lines-playback': CustomEvent<LinesPlaybackEvent>
  /** A group is clearing, at these places in the viewport. */
  'lines-clear': CustomEvent<LinesClear>
  /** A new position has come to rest. */
  'lines-settled': CustomEvent<null>
}

/** The properties of `<lines-board>` that stand for attributes. `null` removes one. */
interface LinesBoardAttributes extends SharedAttributes {
  /** A preset and changes to it, as text such as `classic turnLimit=20`, or as an object. */
  get rules(): string | null
  set rules(rules: string | Exclude<RulesInput, string> | null | undefined)
  /** The same rules, seed and moves always give the same game. */
  get seed(): string | null
  set seed(seed: string | number | null | undefined)
  /** Balls to start from: rows separated by line breaks or `/`. */
  board: string | null
  /** The key in storage for the games and the best scores. Without one, nothing is stored. */
  storageKey: string | null
  /** Names this board's part of the `profile`, such as `standard` for the game's own mode. */
  mode: string | null
  /** `width`, or `contain` to fill a box of fixed height. */
  fit: 'width' | 'contain' | null
  /** The buttons: any of `undo`, `new-game`, `pass`, `pause` and `tools`, or `all` or `none`. */
  controls: string | null
  /** A move to point out, such as `a1-c3`. */
  hint: string | null
  /** Cells to light up, such as `a1 b1; good: c3; bad: d4`. */
  highlights: string | null
  /** Whether the score, the preview and the buttons are drawn around the grid. Text such as `no-best` hides some figures. */
  get hud(): boolean
  set hud(hud: boolean | string | null | undefined)
  /** Whether each column's letter and each row's number are shown. */
  coordinates: boolean
  /** Whether the board only shows the game, and takes no picks. */
  readOnly: boolean
  /** Whether a line says what clears and what wins. */
  explain: boolean
}

/**
 * One board of Lines, with its score, its preview and its buttons.
 * @slot game-over - Replaces the end panel. While it is hidden or blank there is no panel.
 */
export interface LinesBoardElement extends HTMLElement, LinesBoardAttributes {
  /**
   * The game and its actions, or `null` if the attributes have never named a valid game or there
   * is a `game`. Only another `storage-key`, `storage`, `profile` or `mode` gives another store.
   */
  readonly store: LinesStore | null
  /**
   * A game that you hold, as a server sent it. The board then saves nothing, and reports each move as
   * `lines-move`. Set it again to answer: the ball goes back if the move is not in it.
   */
  game: PublicGame | null
  /** Replaces any visible or spoken words, over those that `lang` chose. */
  messages: LinesWords | null
  /** Where to save, in place of local storage. */
  storage: LinesStorage | null
  /** A player's profile to keep the games in, in place of `storage-key`. */
  profile: NonNullable<LinesStoreOptions['profile']> | null
  /** Asked as the player reaches for a tool. `true`, or a promise of it, grants one use. */
  allowTool: NonNullable<LinesStoreOptions['allowTool']> | null
  /** Gives the focus to the grid, or to the panel over it. The attribute `autofocus` does so at first. */
  focus(options?: FocusOptions): void
}

/** What a framework's template may set on `<lines-board>`. */
export type LinesBoardSettings = Settings<
  Omit<LinesBoardElement, keyof HTMLElement | 'store'>,
  {
    rules: string | Exclude<RulesInput, string>
    seed: string | number
    speed: string | number
    hud: boolean | string
  }
>

/** The class of `<lines-board>`, from `customElements.whenDefined('lines-board')`. */
export interface LinesBoardClass {
  new (): LinesBoardElement
  /** Gives the words for a language, such as `de` or `pt-BR`, to every board with that `lang`. */
  addLanguage: (lang: string, messages: LinesWords) => void
}
