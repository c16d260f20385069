import { type Cell, type Game, type PublicGame } from '@lines/core'
import { forwardRef, useMemo, useRef } from 'react'
import type {
  ComponentPropsWithoutRef,
  ForwardRefExoticComponent,
  KeyboardEvent,
  RefAttributes,
} from 'react'
import { callHost } from '../callbacks.js'
import { classes } from '../classes.js'
import { splitLooks, type LinesLooks } from '../looks.js'
import { withEnglish } from '../messages.js'
import type { Actor } from '../playback/timeline.js'
import { useMotion } from '../playback/useMotion.js'
import { usePlayback } from '../playback/usePlayback.js'
import { isPlaceholder } from '../store/dealing.js'
import { useEscape } from '../useEscape.js'
import { useAnnouncer } from './useAnnouncer.js'
import { cellIn, cellOf } from '../elements.js'
import { GridRow, type Layers } from './GridRow.js'
import { tonesByCell } from './highlights.js'
import { cellAfterKey } from './keys.js'
import { hintOnBoard, marksOf } from './marks.js'
import { useAim } from './useAim.js'
import { useNotice } from './useNotice.js'
import { usePointer } from './usePointer.js'
import { useTabStop } from './useTabStop.js'

/** The props of `<LinesGrid>`, with any props of a `div`. */
export interface LinesGridProps<G extends PublicGame = Game>
  extends LinesLooks, ComponentPropsWithoutRef<'div'> {
  /** The game to show: a `Game`, or the `PublicGame` that a server sent. */
  game: G
  /** Called with the cell that the player picked, or `null` for Escape. Pass it on to core's `pick` or `pickPublic`. */
  onPick?: (cell: Cell | null) => void
}

type GridOf<G extends PublicGame> = ForwardRefExoticComponent<
  LinesGridProps<G> & RefAttributes<HTMLDivElement>
>

// `ComponentProps<typeof LinesGrid>` reads the last of the two, where hosts expect a whole `Game`.
/** The cells alone, for a game that the host holds. It animates, speaks, and reports picks. */
export const LinesGrid: GridOf<PublicGame> & GridOf<Game> = forwardRef<
  HTMLDivElement,
  LinesGridProps<PublicGame>
>(function LinesGrid(props, ref) {
  const [looks, { game, onPick, className, children, ...div }] = splitLooks(props)
  const { readOnly, coordinates, theme, symbols, renderBall } = looks
  const { rules, board, next } = game.position
  const messages = withEnglish(props.messages)
  const hint = hintOnBoard(game, props.hint)
  const grid = useRef<HTMLDivElement>(null)
  const aiming = useAim()
  const onFocus = useTabStop(grid, `${rules.width}×${rules.height}`)

  const positionKey = keyOf(game)
  const motion = useMotion(props.motion)
  const actors = usePlayback(grid, { ...props, positionKey, motion })
  const actorsByCell = useMemo(() => passingActorsByCell(actors), [actors])
  const spoken = useAnnouncer(game, positionKey, hint, messages)
  const notice = useNotice(game, positionKey, messages)
  const layers: Layers = {
    ...marksOf(game, aiming.aim, hint),
    board,
    coming: Object.fromEntries(next.map(({ cell, color }) => [cell ?? -1, color] as const)),
    tones: tonesByCell(props.highlights),
    selected: game.selected === null ? {} : { [game.selected]: true },
    actors: actorsByCell,
  }

  function pick(cell: Cell | null): void {
    aiming.aimAt(-1)
    callHost(onPick, cell)
  }
  const pointer = usePointer(game, readOnly ? '' : positionKey, pick, aiming)
  useEscape(grid, readOnly || game.selected === null ? undefined : () => pick(null))

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key } = event
    const cell = cellOf(event)
    if (cell < 0 || event.altKey || event.metaKey) return
    const target = cellAfterKey(rules, cell, key, event.ctrlKey)
    if (target !== undefined) {
      cellIn(event.currentTarget, target)!.focus()
      aiming.aimAt(target)
    } else if (readOnly) return
    else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) pick(cell)
    } else return
    event.preventDefault()
  }

  return (
    <div
      {...div}
      ref={ref}
      className={classes('lines-theme lines-fit', className)}
      data-theme={theme || 'auto'}
      data-motion={motion}
    >
      <div className="lines-field">
        <div
          ref={grid}
          className="lines-grid"
          role="grid"
          dir="ltr"
          aria-label={messages.board}
          aria-readonly={readOnly || undefined}
          data-animating={actors && ''}
          onKeyDown={onKeyDown}
          onFocus={onFocus}
          {...(!readOnly && pointer)}
        >
          {Array.from({ length: rules.height }, (_, row) => (
            <GridRow
              key={row}
              rules={rules}
              row={row}
              layers={layers}
              coordinates={coordinates}
              messages={props.messages}
              symbols={symbols}
              renderBall={renderBall}
            />
          ))}
        </div>
        {notice}
        <div ref={spoken} className="lines-spoken" role="status" aria-live="polite" />
        {children}
      </div>
    </div>
  )
})

/**
 * Names a position by value, because a host may copy its game through JSON at every pick. It is
 * empty for a placeholder.
 */
function keyOf({ position, events }: PublicGame): string {
  const { seed, turn, board, outcome }: PublicGame['position'] & { seed?: string } = position
  return isPlaceholder(position) ? '' : [seed, turn, events.length, outcome, board].join()
}

function passingActorsByCell(actors: Actor[] = []): Partial<Record<Cell, Actor[]>> {
  const byCell: Partial<Record<Cell, Actor[]>> = {}
  for (const actor of actors)
    if (actor.kind === 'ghost' || actor.kind === 'points') (byCell[actor.cell] ??= []).push(actor)
  return byCell
}
