import { higher, isSame } from './compare.js'
import { kindOf, type DocumentKind, type KnownDocuments, type LinesDocument } from './documents.js'
import { mergeGames } from './games.js'

type Merge<Document> = (a: Document, b: Document) => Document

const merges: { [Kind in DocumentKind]: Merge<KnownDocuments[Kind]> } = {
  game: mergeGames,
  best: (a, b) => higher(a, b, ({ score }) => score),
  achievement: (a, b) => higher(a, b, ({ earnedAt }) => -earnedAt),
  review: (a, b) => higher(a, b, ({ moves }) => moves),
  setting: (a, b) => higher(a, b, ({ editedAt }) => editedAt),
  puzzle(a, b) {
    const latestFirst = [a, b]
      .flatMap(({ marks }) => Object.entries(marks))
      .sort(([, x], [, y]) => y - x)
    return { ...a, marks: Object.fromEntries(latestFirst) }
  },
}

/**
 * What to keep of two copies of a document. Neither their order nor a repeat changes the outcome. If
 * `incoming` adds nothing, this is `stored` itself. Both must have passed `checkDocument`.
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
