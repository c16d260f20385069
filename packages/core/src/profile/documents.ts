// The stored form of all that a player owns. A field never changes its meaning: a release that needs
// more takes a new `version`, or a new kind.

/** One thing that a player owns, as plain JSON. Its `id` starts with its kind and a slash. */
export interface LinesDocument {
  readonly id: string
  readonly version: number
}

/** What a game's record cannot tell about a try. */
export interface GameDetails {
  /** Whether its score may become the best and enter the scoreboard. Once false, it stays so. */
  readonly ranked: boolean
  /** Whether the player took a hint. Once true, it stays so. */
  readonly hinted: boolean
  /** The calendar day, such as `2027-01-31`, if this is that day's game. */
  readonly day?: string
  /** Whether that game was begun after its day. */
  readonly late?: boolean
}

/** `game/…`: one try at a game. */
export interface GameDocument extends LinesDocument, GameDetails {
  /** Where it is played. Boards of different modes keep their games and bests apart. */
  readonly mode: string
  /** As `formatRules` writes them. */
  readonly rules: string
  readonly seed: string
  readonly board?: string
  /** The highest score that it has reached, even if that was undone. */
  readonly best: number
  /** The player's name for the scoreboard. */
  readonly name: string
  readonly namedAt: number
  /** One, unless the try was played on in two places, or has gone on from a result. */
  readonly branches: readonly Branch[]
}

/** How far a try has come along one line of play. */
export interface Branch {
  /** How often each writer has changed the moves. A branch goes on from those whose counts it reaches. */
  readonly writes: Readonly<Record<string, number>>
  /** The game in the compact form, with the moves that can be redone. */
  readonly record: string
  /** The turn that is on the board, which `score` and `over` describe. */
  readonly turn: number
  readonly score: number
  readonly over: boolean
  readonly secondsUsed: number
  /** When the moves last changed, by that device's clock. */
  readonly playedAt: number
  /** Orders play in place of `playedAt`, if the clock was not ahead of an earlier change to any game. */
  readonly playOrder?: number
  /** A board resumes only an `open` branch. One that was `left` for a new game is still listed. */
  readonly state: 'open' | 'left' | 'deleted'
  /** Orders changes of `state` and moves: the time, or more if the clock is behind an earlier change. */
  readonly editedAt: number
  /**
   * Set if this is the try's result. It then stays, even if play goes on, until a better one follows.
   * A try that is not ranked has one only if it was won.
   */
  readonly result?: BranchResult
}

/** What a result keeps of its game, so that a page need not replay it. */
export interface BranchResult {
  /** The most balls that one group held. */
  readonly longest: number
  /** Whether it had an undo or a hint. */
  readonly assisted: boolean
  /** Whether it met its goal. */
  readonly won?: boolean
}

/** `best/MODE/RULES`: a best score with no game behind it. With no rules, it holds for the whole mode. */
export interface BestDocument extends LinesDocument {
  readonly score: number
}

/** `puzzle/NAME`: what the player has done with a puzzle, and when. */
export interface PuzzleDocument extends LinesDocument {
  readonly marks: Readonly<Record<string, number>>
}

/** `achievement/NAME`. */
export interface AchievementDocument extends LinesDocument {
  readonly earnedAt: number
}

/** `review/GAME`: what the coach made of a result. `GAME` is the id of that game's document. */
export interface ReviewDocument extends LinesDocument {
  readonly moves: number
  /** How many mistakes had each cause. */
  readonly mistakes: Readonly<Record<string, number>>
}

/** `setting/NAME`. */
export interface SettingDocument extends LinesDocument {
  readonly value: unknown
  readonly editedAt: number
}

/** The documents that this release knows, by their kind. */
export interface KnownDocuments {
  game: GameDocument
  best: BestDocument
  puzzle: PuzzleDocument
  achievement: AchievementDocument
  review: ReviewDocument
  setting: SettingDocument
}

/** A kind that this release knows. */
export type DocumentKind = keyof KnownDocuments

const KINDS: readonly DocumentKind[] = [
  'game',
  'best',
  'puzzle',
  'achievement',
  'review',
  'setting',
]

/** A document's kind, unless this release does not know that kind or its version. */
export function kindOf({ id, version }: LinesDocument): DocumentKind | undefined {
  return version === 1 ? KINDS.find((kind) => id.startsWith(`${kind}/`)) : undefined
}

/** Whether a document is of a kind, in the version that this release knows. */
export function isKind<Kind extends DocumentKind>(
  kind: Kind,
  document: LinesDocument,
): document is KnownDocuments[Kind] {
  return kindOf(document) === kind
}

/** What follows the kind in a document's id. */
export function nameOf({ id }: LinesDocument): string {
  return id.slice(id.indexOf('/') + 1)
}
