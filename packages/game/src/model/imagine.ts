import { play, type Move, type Position, type PublicGame } from '@lines/core'

/** A position as a grid shows it, with nothing selected. */
export function stillOf(position: Position): PublicGame {
  return { position, events: [], selected: null, refusal: null }
}

/** What a grid shows after each of some moves, if luck plays no part: only balls whose cells the preview shows arrive. */
export function imagine(start: Position, moves: readonly Move[]): PublicGame[] {
  let position = start
  return moves.flatMap((move) => {
    const next = position.next.filter(({ cell }) => cell !== null && cell !== move.to)
    const rules = { ...start.rules, spawn: next.length }
    const turn = play({ ...position, rules, next, movesLeft: null }, move)
    if (!turn.ok) return []
    position = { ...turn.position, rules: start.rules, next: [], over: false }
    return { ...stillOf(position), events: turn.events.filter(({ type }) => type !== 'over') }
  })
}
