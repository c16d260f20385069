import { decodeGame, encodeGame, presets, seek, type Game } from '@lines/core'
import { findFault, isSame } from '@lines/core/profile'
import { branchOf, documentOf } from '../places/gameDocuments.js'
import type { GameEntry, LinesGameDetails } from '../saves/saver.js'

// A bundler replaces this, and then drops the warnings from a production build.
declare const process: { env: { NODE_ENV?: string } }

const OPTIONS = [
  'rules',
  'seed',
  'board',
  'storageKey',
  'storage',
  'profile',
  'mode',
  'allowTool',
  'onTurn',
  'onGameOver',
  'onError',
]

const OPTIONAL_RULES = [
  'goal',
  'turnLimit',
  'seconds',
  'passing',
  'shape',
  'map',
  'wildEvery',
  'hammers',
  'bombs',
]

/**
 * Warns of options that would be ignored, except in a production build. With `amongProps`, other names are expected, and only a
 * misspelt option or a rule outside `rules` is a mistake.
 */
export function warnOfMistakes(call: string, given: unknown, amongProps?: boolean): void {
  try {
    if (process.env.NODE_ENV !== 'production') findMistakes(call, given, amongProps)
  } catch {
    // Without a bundler, a browser has no `process`. A `typeof` check would silence Vite too.
  }
}

function findMistakes(call: string, given: unknown, amongProps?: boolean): void {
  const warn = (mistake: string): void =>
    console.warn(`Lines: ${call} ignores ${mistake}. It takes options such as { rules: 'levels' }.`)
  if (given === undefined || given === null) return
  if (typeof given === 'string') return warn(`the string "${given}"`)
  if (typeof given !== 'object') return warn(`a ${typeof given}`)
  // An event, as in `onClick={newGame}`.
  if ('target' in given) return
  for (const name of Object.keys(given))
    if (!OPTIONS.includes(name) && (!amongProps || looksLikeOption(name))) warn(`"${name}"`)
}

function looksLikeOption(name: string): boolean {
  const stem = (word: string): string => word.toLowerCase().replace(/s$/, '')
  return (
    name in presets.standard ||
    OPTIONAL_RULES.includes(name) ||
    [...OPTIONS, 'preset'].map(stem).includes(stem(name))
  )
}

// The parts of a game that its record decides.
const RECORDED = ['start', 'moves', 'position', 'checkpoints', 'undos', 'expired'] as const

/**
 * Checks what `load` was given. It must come back from its record, or an undo or a reload would change it.
 * @throws TypeError if it is no such game.
 */
export function checkGame(game: Game): void {
  let cause: unknown
  try {
    const read = decodeGame(encodeGame(seek(game, Infinity)), { maxMoves: Infinity })
    const replayed = read.ok && seek(read.game, game.position.turn)
    const isUnedited = replayed && RECORDED.every((part) => isSame(replayed[part], game[part]))
    if (isUnedited && Array.isArray(game.events)) return
    cause = read
  } catch (error) {
    cause = error
  }
  throw new TypeError(
    'load takes a whole, unedited game, as from createGame or parseGame(text).game.',
    { cause },
  )
}

/**
 * A game with the details that `note` was given.
 * @throws TypeError if its save could not be read back with them.
 */
export function withDetails(entry: GameEntry, given: Partial<LinesGameDetails>): GameEntry {
  const { game, details: before } = entry
  const { ranked = before.ranked, hinted = before.hinted } = given
  const details = { ...before, ...given, ranked, hinted }
  const fault = findFault(
    documentOf(game, branchOf(game, { writes: {} }), { ...details, id: 'game/' }),
  )
  if (fault) throw new TypeError(fault)
  return { ...entry, details }
}
