import { createPosition, play, type Game, type RulesInput } from '@lines/core'
import { dice, randomGame } from 'lines-testing/games'

/** Games of random legal moves, the same ones in every run. */
export function randomGames(rules: RulesInput, count: number, turns = Infinity): Game[] {
  const roll = dice()
  return Array.from({ length: count }, (_, seed) => randomGame({ rules, seed }, turns, roll))
}

/** Creates each game again and plays its moves. */
export function replayAll(games: Game[]): void {
  for (const { start, moves } of games) {
    let position = createPosition(start)
    for (const move of moves) {
      const result = play(position, move)
      if (!result.ok) throw new Error(result.message)
      position = result.position
    }
  }
}

/** Units a second for `work`, which does `units` a call: the median of seven rounds of 150 ms. */
export function rate(units: number, work: () => unknown): number {
  const rounds = Array.from({ length: 7 }, () => {
    const start = performance.now()
    let calls = 0
    for (; performance.now() - start < 150; calls++) work()
    return (calls * units * 1000) / (performance.now() - start)
  })
  return rounds.sort((a, b) => a - b)[3]!
}
