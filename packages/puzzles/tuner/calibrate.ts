// Prints the casual bot's strength, on games with a fresh seed each.
import { parseRules, type RulesInput } from '@lines/core'
import { stages } from '../../coach/test/stages.js'
import { playTries, winRate, type Try } from './tries.js'

const GAMES = 1000

const playGames = (rules: RulesInput): Try[] =>
  Array.from({ length: GAMES }, (_, seed) => playTries({ rules, seed }, 1, `${seed}`)).flat()

const turns = playGames('standard').reduce((sum, { end }) => sum + end.turn, 0) / GAMES
console.log(`standard: ${turns.toFixed(1)} turns`)
for (const [name, text] of Object.entries(stages)) {
  const parsed = parseRules(text)
  if (!parsed.ok) throw new Error(parsed.message)
  console.log(`${name}: ${winRate(playGames(parsed.rules)).toFixed(0)}%`)
}
