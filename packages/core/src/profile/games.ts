import { higher } from './compare.js'
import type { Branch, GameDocument } from './documents.js'

/** Whether `later` is `earlier`, or went on from it. It asks no clock, and an undo goes on too. */
export function goesOnFrom(later: Branch, earlier: Branch): boolean {
  return Object.entries(earlier.writes).every(([writer, count]) => later.writes[writer]! >= count)
}

/** The branches that no other has gone on from, the one that was changed last first. */
export function tipsOf({ branches }: GameDocument): Branch[] {
  return branches
    .filter((tip) => !branches.some((other) => other !== tip && goesOnFrom(other, tip)))
    .sort((a, b) => b.editedAt - a.editedAt)
}

/** `mergeDocument` for two copies of a try. */
export function mergeGames(a: GameDocument, b: GameDocument): GameDocument {
  const startOf = ({ rules, seed, board }: GameDocument): string => [rules, seed, board].join('\n')
  // Only a fault elsewhere gives two games one id, and their branches must not mix.
  if (startOf(a) !== startOf(b)) return startOf(a) > startOf(b) ? a : b

  const named = ({ name, namedAt }: GameDocument) => ({ name, namedAt })
  const day = higher(a.day ?? '', b.day ?? '')
  const late = a.late || (b.late ?? a.late)
  return {
    ...a,
    ...higher(named(a), named(b), ({ namedAt }) => namedAt),
    ...(day && { day }),
    ...(late !== undefined && { late }),
    mode: higher(a.mode, b.mode, (mode) => mode.length),
    ranked: a.ranked && b.ranked,
    hinted: a.hinted || b.hinted,
    best: Math.max(a.best, b.best),
    branches: [...a.branches, ...b.branches]
      .reduce(addBranch, [])
      .sort((x, y) => (higher(x, y, ({ editedAt }) => editedAt) === x ? 1 : -1)),
  }
}

function addBranch(kept: Branch[], branch: Branch): Branch[] {
  const twin = kept.find((other) => replaces(other, branch))
  if (twin && !replaces(branch, twin)) return kept
  const others = kept.filter((other) => !replaces(branch, other))
  return [...others, twin ? mergeTwins(twin, branch) : branch]
}

/** A result gives way only to a later result, which its writer has found to be better. */
function replaces(later: Branch, earlier: Branch): boolean {
  return goesOnFrom(later, earlier) && Boolean(later.result || !earlier.result)
}

/** Two copies with the same moves. Both clocks counted the same seconds, so the higher count holds. */
function mergeTwins(a: Branch, b: Branch): Branch {
  const secondsUsed = Math.max(a.secondsUsed, b.secondsUsed)
  return higher({ ...a, secondsUsed }, { ...b, secondsUsed }, ({ editedAt }) => editedAt)
}
