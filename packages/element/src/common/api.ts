/** An attribute that cannot be used. The element shows `message` in place of the game. */
export interface LinesAttributeError {
  readonly code: 'bad-attribute'
  readonly attribute: string
  readonly message: string
}

/** The attributes that both elements have. */
export interface SharedAttributes {
  /** The colours. `auto` follows the system, and `inherit` the page's `color-scheme`. */
  theme: 'auto' | 'inherit' | 'light' | 'dark' | 'black' | 'retro' | null
  /** How much moves. `system` follows the player's setting. */
  motion: 'system' | 'full' | 'reduced' | 'none' | null
  /** Multiplies the speed of every animation. */
  get speed(): string | null
  set speed(speed: string | number | null | undefined)
  /** Whether each colour also has a shape. */
  symbols: boolean
  /** Whether the game is paused, with its clock stopped. */
  paused: boolean
}

/** A flag as an attribute writes it. */
type FlagText = '' | 'true' | 'false'

/** What a template may give for some properties. `Wider` has the setters that take more than their getters give, which a mapped type cannot see. */
export type Settings<Properties, Wider> = Optional<Omit<Properties, keyof Wider> & Wider>

type Optional<Setters> = {
  [Name in keyof Setters]?:
    Setters[Name] | (Setters[Name] extends boolean ? FlagText : never) | null | undefined
}
