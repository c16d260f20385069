// Moves a second for the engine and for the reference of the rules. Build first: it times `dist`.
import { cpus } from 'node:os'
import * as core from '@lines/core'
import * as reference from '../test/reference.js'
import { dice, mixedGame } from 'lines-testing/games'
import { randomGames, rate, replayAll } from './measure.js'

const show = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en')
const total = (games: core.Game[]): number =>
  games.reduce((sum, game) => sum + game.moves.length, 0)

function replayReference(game: core.Game): void {
  let position: unknown = reference.create(game.start.rules, game.start.seed)
  for (const move of game.moves) position = reference.play(position, move)
}

/** The least that reading a record takes: it splits a clean one, and plays it. */
function readReference(record: string, rules: core.Rules): void {
  const [, , seed, moves] = record.split('\n').map((line) => line.replace(/^\w+: /, ''))
  const cell = (name: string): number =>
    (Number(name.slice(1)) - 1) * rules.width + name.charCodeAt(0) - 97
  let position: unknown = reference.create(rules, seed)
  for (const [from, to] of moves!.split(' ').map((move) => move.split('-').map(cell)))
    position = reference.play(position, { from, to })
}

const table: Record<string, { engine: string; reference: string }> = {}
for (const [side, count] of [
  [9, 500],
  [26, 10],
] as const) {
  const games = randomGames({ preset: 'lines98', width: side, height: side }, count)
  const few = games.slice(0, count / 10)
  const positions = few.flatMap((game) =>
    [0.2, 0.5, 0.8].map((part) => core.seek(game, part * game.moves.length).position),
  )
  const listed = positions.reduce((sum, position) => sum + core.legalMoves(position).length, 0)
  const records = games.map(core.formatGame)
  const words = games.map(core.encodeGame)
  const row = (name: string, engine: number, slow?: number): void => {
    table[`${side}×${side} ${name}`] = { engine: show(engine), reference: slow ? show(slow) : '' }
  }
  row(
    'play',
    rate(total(games), () => replayAll(games)),
    rate(total(few), () => few.forEach(replayReference)),
  )
  row(
    'legalMoves',
    rate(listed, () => positions.forEach(core.legalMoves)),
    rate(listed, () => positions.forEach(reference.legalMoves)),
  )
  row(
    'parseGame',
    rate(total(games), () => records.forEach((text) => core.parseGame(text))),
    rate(total(few), () => few.forEach((game, i) => readReference(records[i]!, game.start.rules))),
  )
  row(
    'decodeGame',
    rate(total(games), () => words.forEach((text) => core.decodeGame(text))),
  )
}

const map =
  'xx.....xx/xm.....mx/...s.s.../........./..m.x.m../........./...s.s.../xm.....mx/xx.....xx'
const rules = { preset: 'lines98', map, wildEvery: 10, hammers: 2, bombs: 1 }
const roll = dice()
const mixed = Array.from({ length: 500 }, (_, seed) => mixedGame({ rules, seed }, Infinity, roll))
const mixedRate = rate(total(mixed), () => replayAll(mixed))
table['9×9 play, with every piece'] = { engine: show(mixedRate), reference: '' }

console.log(`Moves a second, on Node ${process.version} and ${cpus()[0]?.model}`)
console.table(table)

// With two colours and lines of three, random play does not end.
const long = randomGames(
  { preset: 'lines98', colorCount: 2, lineLength: 3, spawn: 1 },
  1,
  20_000,
)[0]!
const milliseconds = (work: () => unknown): string => `${show(1000 / rate(1, work))} ms`
for (const turns of [5000, 20_000]) {
  const record = core.formatGame(core.seek(long, turns))
  console.log(`Reading ${turns} moves: ${milliseconds(() => core.parseGame(record))}`)
}
console.log(`Undo at move ${long.moves.length}: ${milliseconds(() => core.undo(long))}`)
console.log(
  `The slowest seek, 255 moves past a checkpoint: ${milliseconds(() => core.seek(long, 256 * 77 - 1))}`,
)
