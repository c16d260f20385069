import {
  createGame,
  decodeGame,
  encodeGame,
  makeMove,
  play,
  publicView,
  type Game,
  type Move,
  type PublicGame,
  type RulesInput,
} from '@lines/core'
import type { Archive, DayFile, Entry } from './archive.js'
import { dayBefore } from './calendar.js'
import { visibleName } from './names.js'
import { Refusal } from './refusal.js'

// A change takes effect on the next day that nobody has played yet. Without `secret`, a reader's
// program could work out the coming balls from those that it has seen.
const RULES: RulesInput = { preset: 'lines98', turnLimit: 30, secret: true }
// Each move rewrites its day's file. For more readers, put a database behind `Archive`.
const MAX_ENTRIES = 2000
const TOP = 10

/** What one reader may see of one day. Every request is answered with it. */
export interface Edition {
  day: string
  /** Later than `day` once midnight has passed. */
  today: string
  /** `null` until the reader starts. */
  game: PublicGame | null
  /** The top ten, and the reader's own row. Equal scores share a rank. */
  scores: { rank: number; name: string; score: number; isYou: boolean }[]
}

/** One game a day for each player. A call that throws a `Refusal` has changed nothing. */
export interface Contest {
  /** With no day, it is today's edition, or yesterday's while the player is in the middle of it. */
  show: (player: string, day?: string) => Edition
  start: (player: string, name: string) => Edition
  /** `turn` is the number of moves that the player has seen played. */
  move: (player: string, day: string, turn: number, move: Move) => Edition
}

/** Runs the contest over an archive. `getToday` gives the newspaper's date. */
export function createContest(archive: Archive, getToday: () => string): Contest {
  function editionOf(player: string, day: string, file?: DayFile, game?: Game): Edition {
    const entry = entryOf(player, file)
    const shown = game ?? (entry && gameOf(entry.record))
    return {
      day,
      today: getToday(),
      game: shown ? publicView(shown) : null,
      scores: rank(file?.entries ?? [], player),
    }
  }

  /** Yesterday's edition, if the player is in the middle of it. */
  function unfinished(player: string): Edition | undefined {
    const day = dayBefore(getToday())
    try {
      const file = archive.read(day)
      return entryOf(player, file)?.finalScore === null ? editionOf(player, day, file) : undefined
    } catch (error) {
      // Damage to yesterday must not keep anyone from today.
      console.error(error)
      return undefined
    }
  }

  return {
    show(player, day) {
      if (day) return editionOf(player, day, archive.read(day))
      const today = getToday()
      const edition = editionOf(player, today, archive.read(today))
      return edition.game ? edition : (unfinished(player) ?? edition)
    },

    start(player, name) {
      const today = getToday()
      const file = archive.read(today) ?? newDay()
      if (entryOf(player, file))
        throw new Refusal(409, 'already-started', 'You have already started today’s game.')
      if (file.entries.some((entry) => visibleName(entry.name) === visibleName(name)))
        throw new Refusal(409, 'name-taken', 'Someone has that name today. Choose another.')
      if (file.entries.length >= MAX_ENTRIES)
        throw new Refusal(503, 'day-full', `Today’s game is full, with ${MAX_ENTRIES} players.`)

      file.entries.push({ player, name, record: file.start, finalScore: null })
      archive.write(today, file)
      // Unlike a game that is read, a new one has the events that animate its opening.
      return editionOf(player, today, file, createGame(gameOf(file.start).start))
    },

    move(player, day, turn, move) {
      const file = archive.read(day)
      const entry = entryOf(player, file)
      if (!file || !entry) throw new Refusal(404, 'no-game', `You have no game of ${day}.`)
      if (day < dayBefore(getToday()))
        throw new Refusal(410, 'day-closed', `The game of ${day} has closed.`)
      const before = gameOf(entry.record)
      // A repeated request names a turn that has been played, and so does a tab that fell behind.
      if (turn !== before.position.turn)
        throw new Refusal(
          409,
          'other-turn',
          `That was move ${turn + 1}, but your game is at move ${before.position.turn + 1}.`,
        )
      const played = play(before.position, move)
      if (!played.ok) throw new Refusal(422, played.code, played.message)

      const game = makeMove(before, move)
      entry.record = encodeGame(game)
      if (game.position.over) entry.finalScore = game.position.score
      archive.write(day, file)
      return editionOf(player, day, file, game)
    },
  }
}

/** With no seed given, the engine draws one from the cryptographic source. */
function newDay(): DayFile {
  return { version: 1, start: encodeGame(createGame({ rules: RULES })), entries: [] }
}

function entryOf(player: string, file?: DayFile): Entry | undefined {
  return file?.entries.find((entry) => entry.player === player)
}

function gameOf(record: string): Game {
  const read = decodeGame(record)
  if (read.ok) return read.game
  throw new Refusal(500, 'unreadable-data', `A saved game cannot be read. ${read.message}`)
}

function rank(entries: Entry[], you: string): Edition['scores'] {
  const finished = entries
    .flatMap(({ player, name, finalScore }) =>
      finalScore === null ? [] : { name, score: finalScore, isYou: player === you },
    )
    .sort((a, b) => b.score - a.score)
  return finished
    .filter((row, index) => index < TOP || row.isYou)
    .map((row) => ({ rank: finished.findIndex(({ score }) => score === row.score) + 1, ...row }))
}
