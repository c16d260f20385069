import { seek, type Game } from '@lines/core'
import type { Save } from './save.js'
import type { SaveFile } from './saveFile.js'

// To take back this many moves that were just played is part of play, and needs no copy.
const FEW_MOVES = 3

/**
 * The same file, but its record is first copied beside it whenever a write would destroy that: by
 * another game, or by an undo of an ending, of a move from an earlier sitting, or of many moves.
 * @param held What the file holds now.
 */
export function withCopies(
  file: SaveFile,
  held: Save | undefined,
  onCopy: (name: string) => void,
): SaveFile {
  let uncopiedOldMoves = file.opened?.game.position.turn ?? 0
  let copiedMoves: Game['moves'] | undefined

  function destroys(before: Game, after: Game): boolean {
    if (!before.moves.length || before.moves === copiedMoves) return false
    if (after.start !== before.start) return true
    const left = movesInCommon(before, after)
    if (left === before.position.turn) return false
    return before.position.over || left < uncopiedOldMoves || before.moves.length - left > FEW_MOVES
  }

  return {
    ...file,
    write(save) {
      if (held && destroys(held.game, save.game)) {
        onCopy(file.writeBeside({ ...held, game: seek(held.game, Infinity) }))
        copiedMoves = held.game.moves
        uncopiedOldMoves = 0
      }
      file.write(save)
      held = save
    },
  }
}

function movesInCommon(one: Game, other: Game): number {
  const most = Math.min(one.position.turn, other.position.turn)
  let count = 0
  while (count < most && one.moves[count] === other.moves[count]) count++
  return count
}
