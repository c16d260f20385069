import { higher, sortedJson } from './compare.js'
import type { Branch, GameDocument } from './documents.js'
import { documentLimits } from './limits.js'

/** Whether `later` is `earlier`, or went on from it. It asks no clock, and an undo goes on too. */
export function goesOnFrom(later: Branch, earlier: Branch): boolean {
  return Object.entries(earlier.writes).every(([writer, count]) => later.writes[writer]! >= count)
}

/** The branches that no other has gone on from, the one that was changed last first. */
export function tipsOf({ branches }: GameDocument): Branch[] {
  return tipsAmong(branches).sort((a, b) => b.editedAt - a.editedAt)
}

/**
 * Asks `goesOnFrom` of all pairs at once, for one pair at a time would take quadratic time. Each
 * branch has a set, as bits, of those that go on from it, and each of its writers narrows that set.
 */
function tipsAmong(branches: readonly Branch[]): Branch[] {
  const bitOf = (index: number): bigint => 1n << BigInt(index)
  const byWriter = new Map<string, number[]>()
  for (const [index, { writes }] of branches.entries())
    for (const writer of Object.keys(writes))
      if (!byWriter.get(writer)?.push(index)) byWriter.set(writer, [index])

  const followers = branches.map(() => bitOf(branches.length) - 1n)
  for (const [writer, indexes] of byWriter) {
    const countOf = (index: number): number => branches[index]!.writes[writer]!
    const reaching = new Map<number, bigint>()
    let seen = 0n
    for (const index of indexes.sort((a, b) => countOf(b) - countOf(a)))
      reaching.set(countOf(index), (seen |= bitOf(index)))
    for (const index of indexes) followers[index]! &= reaching.get(countOf(index))!
  }
  return branches.filter((_, index) => followers[index] === bitOf(index))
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
    branches: mergeBranches([...a.branches, ...b.branches]),
  }
}

/** The branches to keep, the one that was changed last at the end. Past the limit, the oldest go. */
function mergeBranches(branches: Branch[]): Branch[] {
  const byMoves = new Map<string, Branch[]>()
  for (const branch of branches) {
    const key = sortedJson([branch.writes, !branch.result])
    if (!byMoves.get(key)?.push(branch)) byMoves.set(key, [branch])
  }
  const distinct = [...byMoves.values()].map(mergeTwins)
  // A result gives way only to a later result, which its writer has found to be better.
  const results = tipsAmong(distinct.filter(({ result }) => result))
  const kept = [...results, ...tipsAmong(distinct).filter(({ result }) => !result)]
  return inOrderOfEdit(kept).slice(-documentLimits.branches)
}

/** Copies with the same moves. Their clocks counted the same seconds, so the highest count holds. */
function mergeTwins(twins: Branch[]): Branch {
  if (twins.length === 1) return twins[0]!
  const secondsUsed = twins.reduce((most, twin) => Math.max(most, twin.secondsUsed), 0)
  return inOrderOfEdit(twins.map((twin) => ({ ...twin, secondsUsed }))).at(-1)!
}

/** Their text breaks a tie, so that every device has the same order. */
function inOrderOfEdit(branches: Branch[]): Branch[] {
  return branches
    .map((branch) => ({ branch, text: branches.length > 1 ? sortedJson(branch) : '' }))
    .sort((a, b) => a.branch.editedAt - b.branch.editedAt || (a.text < b.text ? -1 : 1))
    .map(({ branch }) => branch)
}
