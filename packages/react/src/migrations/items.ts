// Version 1 of the demo's games, results, progress and settings, as its storage and its backups both
// held them. Their content decides their ids, so reading one twice is harmless.
import { decodeGame, encodeGame, formatRules, seek, type Game } from '@lines/core'
import { isKind, type Branch, type DocumentKind } from '@lines/core/profile'
import type { GameDocument, LinesDocument } from '@lines/core/profile'
import { unlessItFails } from '../places/failures.js'
import { documentOf, gameOf, isNewResult, resultOf } from '../places/gameDocuments.js'
import { hash } from '../places/hash.js'
import { oldBranch } from './board.js'

/** One thing to merge into a profile. */
export interface Item {
  kind: DocumentKind | 'other'
  /** What to call it if it is skipped. */
  name: string
  /** Gives a document that has still to be checked, or says why there is none. It may replay a game. */
  read: () => object | string
  /** Whether it needs `placeOldGame`. */
  isOld?: boolean
}

/** An object whose fields are not yet trusted. */
export type Fields = Record<string, unknown>

/** The fields of any value. */
export const fieldsOf = (value: unknown): Fields => Object(value) as Fields

/** A number, or its digits as text. `Number` would read `null` as 0, and throw on some objects. */
export const numberOf = (value: unknown): number =>
  typeof value === 'number' || (typeof value === 'string' && value.trim()) ? Number(value) : NaN

const isObject = (value: unknown): value is Fields =>
  Object(value) === value && !Array.isArray(value)

/** What stands for the time of an edit that version 1 did not date. Anything done since outranks both. */
export const EDITED = { elsewhere: 1, here: 2 }

/** The items among the parts of a backup. */
export function itemsOfOldBackup({ games, ...parts }: Fields): Item[] {
  const list = (read: (fields: Fields, place: string) => Item) => (part: unknown, name: string) =>
    Array.isArray(part) &&
    withoutRepeats(part).map(([i, each]) => read(fieldsOf(each), `${name} #${i + 1}`))
  const readers = new Map<string, (part: unknown, name: string) => Item[] | false>([
    ['games', list(resultItem)],
    ['playing', list(playingItem)],
    [
      'bests',
      list(({ mode, score }, place) =>
        typeof mode === 'string' ? bestItem(mode, score) : strayItem(place),
      ),
    ],
    ['progress', (part) => isObject(part) && progressItems(part)],
    ['settings', (part) => isObject(part) && settingItems(part, EDITED.elsewhere)],
  ])
  // Results come first, so that a game in progress finds the one that it leads to.
  return Object.entries({ games, ...parts }).flatMap(
    ([name, part]) => readers.get(name)?.(part, name) || strayItem(name),
  )
}

/** A list's different entries, with their indexes. Version 1 wrote each unfinished Daily many times. */
function withoutRepeats(list: unknown[]): [number, unknown][] {
  const seen = new Set<unknown>()
  return [...list.entries()].filter(([index, value]) => {
    const key = unlessItFails(() => JSON.stringify(value)) ?? index
    return !seen.has(key) && seen.add(key)
  })
}

/** A finished game, or a day's that was given up. */
export function resultItem(fields: Fields, place: string, namedAt = EDITED.elsewhere): Item {
  const { name, day, deleted, attempt, editedAt } = fields
  // As milliseconds these would be dates before 1974, so they are seconds since 2001.
  const written = numberOf(fields.date)
  const date = Math.round(written * (written >= 1e9 && written < 1e11 ? 1000 : 1))
  return gameItem(fields, place, (game, document) => {
    const { over } = game.position
    if (day && (attempt || day !== dayOf(game) || document.rules !== 'standard'))
      return 'Its day is not that of its game.'
    if (game.start.board) return 'It began from a set-up board.'
    if (!over && !day) return 'It is not finished.'
    const branch = oldBranch(game, {
      playedAt: date,
      result: over ? resultOf(game, document.hinted) : undefined,
      // A day's ending stays on its board. A save that holds the game outranks only a plain `left`.
      state: deleted === true ? 'deleted' : day && over ? 'open' : 'left',
      editedAt: deleted === true || !over ? numberOf(editedAt ?? date) : 0,
    })
    return {
      ...document,
      ...{ mode: day ? 'daily' : attempt ? 'challenge' : '', day: day || undefined },
      ...{ name: name ?? '', namedAt: editedAt ?? namedAt, branches: [branch] },
    }
  })
}

/** A game on its board. Of those in one mode, the one with the highest `editedAt` resumes. */
export function playingItem(fields: Fields, place: string, editedAt = 1): Item {
  const { mode, attempt } = fields
  return gameItem(fields, place, (game, document) => {
    const day = mode === 'daily' ? dayOf(game) : undefined
    const ranked = document.ranked && !isPractice(mode) && !(day && attempt)
    const secondsUsed = (fields.secondsUsed ?? 0) as number
    return {
      ...document,
      mode,
      day,
      ranked,
      branches: [oldBranch(game, { secondsUsed, editedAt })],
    }
  })
}

function gameItem(
  { record, attempt, hinted, late, deleted, mode, day, name }: Fields,
  place: string,
  finish: (game: Game, document: GameDocument) => object | string,
): Item {
  function read(): object | string {
    if ([hinted, late, deleted].some((flag) => typeof (flag ?? false) !== 'boolean'))
      return 'Each of hinted, late and deleted must be true or false.'
    if (Object(attempt) === attempt) return 'Its attempt must be a number.'
    const decoded = decodeGame(record as string, { maxMoves: Infinity })
    if (!decoded.ok) return decoded.message
    const { game } = decoded
    const { rules, seed, board } = game.start
    const marks = [attempt ?? 0, late === true, isPractice(mode)]
    const id = `game/${hash(JSON.stringify([formatRules(rules), seed, board, ...marks]))}`
    const details = { id, hinted: hinted === true, late: late === true || undefined }
    return finish(game, documentOf(game, oldBranch(game, {}), details))
  }
  const about = [place, mode, day, name].filter((part) => part && typeof part === 'string')
  return { kind: 'game', name: about.join(' '), read, isOld: true }
}

/** Version 1 did not note which copy of a try went on from which, so this tells from their moves. */
export function placeOldGame(held: LinesDocument | undefined, old: LinesDocument): LinesDocument {
  if (!isKind('game', old)) return old
  const known = held && isKind('game', held) ? held.branches : []
  const branch = old.branches[0]!
  const game = gameOf(branch)!
  const withBranches = (branches: readonly Branch[]): GameDocument => ({ ...old, branches })

  const twin = known.find(({ record }) => record === branch.record)
  if (twin) {
    const { state, editedAt } = branch.editedAt > twin.editedAt ? branch : twin
    return withBranches([{ ...branch, ...twin, state, editedAt }])
  }
  const supersedes = (other: Branch): boolean =>
    leadsTo(game, gameOf(other)) &&
    (!branch.result || (!!other.result && other.score >= branch.score))
  if (known.some(supersedes)) return withBranches(known)

  const line = [...known.filter((other) => leadsTo(gameOf(other), game)), branch]
  const { result, ...placed } = {
    ...branch,
    writes: Object.fromEntries(line.flatMap(({ writes }) => Object.entries(writes))),
  }
  const isResult = isNewResult(withBranches(known), placed, game)
  return withBranches([isResult ? { ...placed, result: resultOf(game, old.hinted) } : placed])
}

function leadsTo(earlier?: Game, later?: Game): boolean {
  if (!earlier || !later) return false
  if (earlier.undos !== later.undos) return earlier.undos < later.undos
  return encodeGame(seek(later, earlier.position.turn)) === encodeGame(earlier)
}

/** A mode's best, which version 1 kept for all of that mode's games alike. */
export function bestItem(mode: string, score: unknown): Item {
  return plainItem('best', `${mode}/`, { score })
}

/** The puzzles' marks, dated now because they had no times, and the achievements. */
export function progressItems({ version, puzzles, achievements, ...strays }: Fields): Item[] {
  const timesOf = (marks: unknown): unknown =>
    isObject(marks)
      ? Object.fromEntries(
          Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? [[mark, Date.now()]] : [])),
        )
      : marks
  const each = (kind: DocumentKind, part: unknown, read: (value: unknown) => Fields): Item[] =>
    part === undefined || isObject(part)
      ? Object.entries(fieldsOf(part)).map(([name, value]) => plainItem(kind, name, read(value)))
      : [strayItem(`progress.${kind}s`)]
  return [
    ...each('puzzle', puzzles, (marks) => ({ marks: timesOf(marks) })),
    ...each('achievement', achievements, (earnedAt) => ({ earnedAt })),
    ...Object.keys(strays).map((name) => strayItem(`progress.${name}`)),
  ]
}

/** The settings. */
export function settingItems({ version, ...settings }: Fields, editedAt: number): Item[] {
  return Object.entries(settings).map(([name, value]) =>
    plainItem('setting', name, { value, editedAt }),
  )
}

/** A part of a backup that is not known, as when its name is misspelt. */
export function strayItem(name: string): Item {
  return { kind: 'other', name, read: () => 'A backup has no part of this name and form.' }
}

function plainItem(kind: DocumentKind, name: string, fields: Fields): Item {
  return { kind, name, read: () => ({ id: `${kind}/${name}`, version: 1, ...fields }) }
}

const isPractice = (mode: unknown): boolean =>
  typeof mode === 'string' && mode.startsWith('practice/')

/** The day whose Daily a game is, if it is one's. */
export function dayOf({ start }: Game): string | undefined {
  return /^daily (\d{4}-\d\d-\d\d)$/.exec(start.seed)?.[1]
}
