import type { Cell, Move, Tool } from '@lines/core'
import { useMemo, type RefObject } from 'react'
import type { LinesHighlight } from '../looks.js'
import type { ShownGame } from '../playback/shownGame.js'
import type { Actor } from '../playback/timeline.js'
import { useAfterPaint } from '../playback/useAfterPaint.js'
import type { Layers } from './GridRow.js'
import { tonesByCell } from './highlights.js'
import { marksOf, unreachableIn } from './marks.js'
import { faceOf, facesOn, groundOf } from '../playback/pieces.js'

/** All that decides what the cells show, apart from a turn's passing actors. */
export interface Scene {
  game: ShownGame
  /** The cell that the selected ball's path is drawn to or the tool is aimed at, or -1. */
  aim: Cell
  tool: Tool | undefined
  hint: Move | null
  highlights: readonly LinesHighlight[] | undefined
}

/**
 * What the cells show of a scene. With `inSteps`, a selection is painted before what it can
 * reach, and before the last turn's `traces` go. With `isShaped`, walls at the edge are left out
 * of the board.
 */
export function useLayers(
  grid: RefObject<HTMLElement | null>,
  { game, aim, tool, hint, highlights }: Scene,
  actors: Actor[] | undefined,
  traces: Layers['traces'],
  { inSteps, isShaped }: { inSteps: boolean; isShaped: boolean },
): Layers {
  const { position, selected } = game
  const reach = useMemo(
    () => ({ board: position.board, unreachable: unreachableIn(position, selected), traces }),
    [position, selected, traces],
  )
  const { unreachable, traces: shownTraces } = useAfterPaint(
    reach,
    grid,
    (before) =>
      inSteps &&
      before.board === reach.board &&
      (before.traces !== traces ||
        before.unreachable.some((was, cell) => was !== reach.unreachable[cell])),
  )
  const pieces = useMemo(
    () => ({ board: facesOn(position), ground: groundOf(position, isShaped) }),
    [position, isShaped],
  )
  const actorsByCell = useMemo(() => passingActorsByCell(actors), [actors])
  return useMemo(
    () => ({
      ...marksOf(game, unreachable, aim, hint, tool),
      unreachable,
      ...pieces,
      coming: Object.fromEntries(
        position.next.map((ball) => [ball.cell ?? -1, faceOf(ball)] as const),
      ),
      tones: tonesByCell(highlights),
      traces: shownTraces,
      selected: selected === null ? {} : { [selected]: true },
      actors: actorsByCell,
    }),
    [
      game,
      position,
      pieces,
      selected,
      unreachable,
      aim,
      tool,
      hint,
      highlights,
      shownTraces,
      actorsByCell,
    ],
  )
}

function passingActorsByCell(actors: Actor[] = []): Partial<Record<Cell, Actor[]>> {
  const byCell: Partial<Record<Cell, Actor[]>> = {}
  for (const actor of actors)
    if (actor.kind !== 'ball' && actor.kind !== 'coming') (byCell[actor.cell] ??= []).push(actor)
  return byCell
}
