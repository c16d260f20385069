import { disguise } from '../src/disguise.js'
import { sizeOf, type Entry } from '../src/puzzle.js'

/** The inverse of `parseEntry`. */
export function formatEntry(entry: Entry): string {
  const { board, goal, lineLength, diagonals, difficulty, solution } = entry
  const size = sizeOf(board)
  const nameOf = (cell: number): string =>
    `${'abcdefgh'[cell % size]}${Math.floor(cell / size) + 1}`
  return [
    board,
    'score' in goal ? goal.score : goal.clear,
    diagonals ? `${lineLength}d` : lineLength,
    difficulty,
    ...solution.map(({ from, to }) => nameOf(from) + nameOf(to)),
  ].join(' ')
}

/** Text that two boards share exactly when turning, mirroring and recolouring make them equal. */
export function fingerprint(entry: Entry): string {
  const spellings = Array.from({ length: 8 }, (_, turn) => {
    const { board } = disguise(entry, turn, 0)
    const inOrderSeen = [...new Set(board.match(/[a-z]/g))]
    return board.replace(/[a-z]/g, (initial) => String(inOrderSeen.indexOf(initial)))
  })
  return spellings.sort()[0]!
}
