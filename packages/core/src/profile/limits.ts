/** The limits on what is sent and stored. Lengths are those of JSON, in characters. */
export const documentLimits = {
  /** Of one id. A puzzle's may hold a whole board. */
  idLength: 2000,
  /** Of one document. A game takes about three characters a move. */
  length: 2_000_000,
  /** Of objects and lists within each other. */
  depth: 64,
  /** The branches of one game. */
  branches: 500,
  /** The documents in one push. */
  batchCount: 500,
  /** Of all the documents in one push, as a list. */
  batchLength: 4_000_000,
  /** Of all the records that one check replays. On a board of over 100 cells, each counts for more. */
  replayLength: 500_000,
} as const

/** The highest number that may order edits. */
export const LAST_ORDER = 8e15
