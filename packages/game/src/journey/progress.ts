// How far a player has come. Nothing of it is stored: it is worked out from the games that were won.
import type { Position } from '@lines/core'
import { cellsToClear } from '@lines/core/kernel'
import { starsOf } from '@lines/puzzles/journey'
import type { LinesGameResult } from '@lines/react/profile'
import { stops, type Stop } from './stops.js'

// How many stages a win opens. More than one, so that no stage is a dead end.
const OPENED = 2

const byPath = new Map(stops.map((stop) => [stop.mode.path, stop]))

/** What a player has made of the Journey. */
export interface Progress {
  /** A stage's best stars, or 0 until it is won. */
  starsAt: (stop: Stop) => number
  isOpen: (stop: Stop) => boolean
  /** The first stage that is not won, from the latest win onwards and then from the start. */
  next: Stop | undefined
}

/** The progress that a profile's wins come to. */
export function progressOf(wins: readonly LinesGameResult[]): Progress {
  const best = new Map<Stop, number>()
  let latest = { number: 0, playOrder: -1 }
  for (const { mode, rules, seed, board, turns, assisted, playOrder } of wins) {
    const stop = byPath.get(mode)
    if (stop?.rules !== rules || stop.mode.from.start.seed !== seed || board) continue
    const stars = starsOf(stop, { turns, assisted: assisted > 0 })
    best.set(stop, Math.max(stars, best.get(stop) ?? 0))
    if (playOrder > latest.playOrder) latest = { number: stop.number, playOrder }
  }
  const unwon = stops.filter((stop) => !best.has(stop))
  return {
    starsAt: (stop) => best.get(stop) ?? 0,
    isOpen: ({ number }) =>
      number <= OPENED || stops.slice(number - 1 - OPENED, number).some((stop) => best.has(stop)),
    next: unwon.find(({ number }) => number > latest.number) ?? unwon[0],
  }
}

/** The stars that some stages have earned in all. */
export function starsAmong(some: readonly Stop[], { starsAt }: Progress): number {
  return some.reduce((sum, stop) => sum + starsAt(stop), 0)
}

/** The most moves in which a win earns so many stars. */
export function movesFor(stop: Stop, stars: number): number {
  return stop.stars[stars - 2] ?? stop.mode.rules.turnLimit!
}

/** How much of its goal a position has reached, from 0 to 1. */
export function shareOfGoal(position: Position, { mode }: Stop): number {
  const goal = mode.rules.goal!
  if ('score' in goal) return Math.min(1, position.score / goal.score)
  const leftIn = (each: Position): number => cellsToClear(each, goal.clear).length
  // New balls can add to those of a colour.
  return Math.max(0, 1 - leftIn(position) / leftIn(mode.from.position))
}
