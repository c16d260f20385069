// The stages, as the game plays and draws them.
import { createGame, formatRules, type Game } from '@lines/core'
import { stages, type Stage } from '@lines/puzzles/journey'
import type { Words } from '../locales/en.js'
import type { Mode } from '../model/modes.js'

/** A stage at its place on the Journey. */
export interface Stop extends Stage {
  /** From 1. */
  number: number
  /** Its games are kept under this mode's path. They enter no scoreboard. */
  mode: Mode & { from: Game }
  /** Its rules as text, as a saved game has them. */
  rules: string
}

/** Every stage, in the order of play. */
export const stops: readonly Stop[] = stages.map((stage, index) => {
  const from = createGame(stage.options)
  const { rules } = from.start
  const path = `stage/${stage.id}`
  const names = { name: path, path, address: path }
  const mode: Stop['mode'] = { ...names, start: { rules }, aids: true, ranks: 'never', rules, from }
  return { ...stage, number: index + 1, mode, rules: formatRules(rules) }
})

/** The stages of a chapter. */
export function stopsOf(chapter: Stage['chapter']): Stop[] {
  return stops.filter((stop) => stop.chapter === chapter)
}

/** A stage's number and name. */
export function titleOfStop({ number, id }: Stop, words: Words): string {
  return `${words.board.number(number)}\u00a0· ${words.journey.stages[id]}`
}
