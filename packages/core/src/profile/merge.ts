import { higher, isSame } from './compare.js'
import { kindOf, type DocumentKind, type KnownDocuments, type LinesDocument } from './documents.js'
import { mergeGames } from './games.js'
import { documentLimits } from './limits.js'

type Merge<Document> = (a: Document, b: Document) => Document

const merges: { [Kind in DocumentKind]: Merge<KnownDocuments[Kind]> } = {
  game(a, b) {
    const game = mergeGames(a, b)
    const latestFirst = asManyAsFit({ ...game, branches: [] }, [...game.branches].reverse())
    return { ...game, branches: latestFirst.reverse() }
  },
  best: (a, b) => higher(a, b, ({ score }) => score),
  achievement: (a, b) => higher(a, b, ({ earnedAt }) => -earnedAt),
  review: (a, b) => higher(a, b, ({ moves }) => moves),
  setting: (a, b) => higher(a, b, ({ editedAt }) => editedAt),
  puzzle(a, b) {
    const marks = new Map(Object.entries(a.marks))
    for (const [mark, time] of Object.entries(b.marks))
      marks.set(mark, Math.min(time, marks.get(mark) ?? time))
    const earliestFirst = [...marks].sort(([m, x], [n, y]) => x - y || (m < n ? -1 : 1))
    return { ...a, marks: Object.fromEntries(asManyAsFit({ ...a, marks: {} }, earliestFirst)) }
  },
}

/**
 * What to keep of two copies of a document. Neither their order nor a repeat changes the outcome. If
 * `incoming` adds nothing, this is `stored` itself. Both must have passed `checkDocument`. A game that
 * would outgrow `documentLimits` loses its oldest branches, and a puzzle takes no more marks.
 * @throws RangeError if their ids differ.
 */
export function mergeDocument(
  stored: LinesDocument | undefined,
  incoming: LinesDocument,
): LinesDocument {
  if (!stored) return incoming
  if (stored.id !== incoming.id) throw new RangeError('mergeDocument takes two copies with one id.')
  if (stored.version !== incoming.version) return higher(stored, incoming, ({ version }) => version)
  if (isSame(stored, incoming)) return stored
  const kind = kindOf(stored)
  const merge = kind ? (merges[kind] as unknown as Merge<LinesDocument>) : keepOneWhole
  const merged = merge(stored, incoming)
  return isSame(merged, stored) ? stored : merged
}

/** A later release's document cannot be merged here. Any device that knows it mends a wrong choice. */
function keepOneWhole(a: LinesDocument, b: LinesDocument): LinesDocument {
  return higher(a, b, (document) => JSON.stringify(document).length)
}

/**
 * The first of some parts that `empty` has room for, and at least one. A sender could otherwise
 * make a stored document grow for ever, and each later merge with it.
 */
function asManyAsFit<Part>(empty: object, parts: Part[]): Part[] {
  let length = JSON.stringify(empty).length
  return parts.filter(
    (part, index) => (length += JSON.stringify(part).length + 1) <= documentLimits.length || !index,
  )
}
