import { findPath } from '@lines/core'
import type { Cell, Game, Move, PublicGame, Tool } from '@lines/core'
import { forwardRef, useContext, useMemo, useRef } from 'react'
import type {
  ComponentPropsWithoutRef,
  ForwardRefExoticComponent,
  KeyboardEvent,
  RefAttributes,
} from 'react'
import { callHost } from '../callbacks.js'
import { classes } from '../classes.js'
import { useChange } from '../effects.js'
import { useFocusable } from '../focus/useFocusable.js'
import { keepKey } from '../keepKey.js'
import { splitLooks, type LinesLooks } from '../looks.js'
import { gridEnglish, over } from '../gridMessages.js'
import { rollsOn, type ShownGame } from '../playback/shownGame.js'
import { tensionOf } from '../playback/tension.js'
import { useAfterPaint } from '../playback/useAfterPaint.js'
import { useHeadStart } from '../playback/useHeadStart.js'
import { useMotion } from '../playback/useMotion.js'
import { usePlayback } from '../playback/usePlayback.js'
import { notingPage } from '../shownIn.js'
import { isPlaceholder } from '../store/dealing.js'
import { useEscape } from '../useEscape.js'
import { useAnnouncer } from './useAnnouncer.js'
import { cellIn, cellOf } from '../elements.js'
import { GridRow, NO_LAYERS } from './GridRow.js'
import { cellAfterKey } from './keys.js'
import { gameOfLayout, type LinesLayout } from './layout.js'
import { hintOnBoard } from './marks.js'
import { splitNaming } from './naming.js'
import { Outline } from './Outline.js'
import { useAim } from './useAim.js'
import { useLayers, type Scene } from './useLayers.js'
import { useNotice } from './useNotice.js'
import { usePointer } from './usePointer.js'
import { focusTabStop, IsCovered, useTabStop } from './useTabStop.js'
import { useToolAim } from './useToolAim.js'
import { useTraces } from './useTraces.js'

/** The props of `<LinesGrid>`, with any props of a `div`. */
export interface LinesGridProps<G extends PublicGame = Game>
  extends LinesLooks, ComponentPropsWithoutRef<'div'> {
  /** The game to show: a `Game`, or the `PublicGame` that a server sent. */
  game: G
  /** Called with the cell that the player picked, or `null` for Escape. Pass it on to core's `pick` or `pickPublic`. */
  onPick?: ((cell: Cell | null) => void) | undefined
  /** A tool to aim. The grid shows what it will remove, and `onPick` gets only the cell that is confirmed. */
  tool?: Tool | null | undefined
  /** Takes the focus as it mounts, as `focus()` on its element does at any time. */
  autoFocus?: boolean | undefined
}

/** The props of a `<LinesGrid>` that draws any balls at all, as in a diagram or an editor. */
export interface LinesLayoutProps extends Omit<LinesGridProps, 'game' | 'tool'> {
  /** The balls to draw. They need not be a position that could be played. */
  layout: LinesLayout
}

type GridOf<Props> = ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>>

// `ComponentProps<typeof LinesGrid>` reads the last of these, where hosts expect a whole `Game`.
/** The cells alone, for a game that the host holds or for any `layout`. It animates, speaks, and reports picks. */
export const LinesGrid: GridOf<LinesLayoutProps> &
  GridOf<LinesGridProps<PublicGame>> &
  GridOf<LinesGridProps> = forwardRef<
  HTMLDivElement,
  Partial<LinesGridProps<PublicGame> & LinesLayoutProps>
>(function LinesGrid(props, ref) {
  const [looks, { game: given, layout, onPick, tool: inHand, ...others }] = splitLooks(props)
  const { className, children, autoFocus, ...rest } = others
  const [naming, div] = splitNaming(rest)
  const game: ShownGame = given ?? gameOfLayout(layout!)
  const paused = Boolean(looks.paused) && !game.position.over
  const readOnly = looks.readOnly || paused
  const { coordinates, theme, symbols, renderBall, highlights } = looks
  const messages = over(gridEnglish, props.messages)
  // Otherwise a pause would be a way to think for free.
  const isConcealed = paused && Boolean(game.position.rules.seconds)
  const hint = isConcealed ? null : hintOnBoard(game, props.hint)
  const grid = useRef<HTMLDivElement>(null)
  const root = useFocusable(ref, autoFocus, focusTabStop)
  const aiming = useAim(grid)
  const tool = (!readOnly && inHand) || undefined
  const motion = useMotion(props.motion, grid)
  const speed = props.speed! > 0 ? props.speed! : 1

  // Input goes by the `game`. The picture stays behind for a frame, in which the ball sets off.
  const scene: Scene = { game, aim: aiming.aim, tool, hint, highlights }
  const shown = useAfterPaint(scene, grid, (old) => motion === 'full' && rollsOn(old.game, game))
  const isSettingOff = shown !== scene
  const headStarts = useHeadStart(grid, isSettingOff ? game : undefined, speed)
  const { rules } = shown.game.position
  const playing = { game: shown.game, positionKey: given ? keyOf(shown.game) : '' }
  const onPlayback = looks.onPlayback && notingPage(grid, looks.onPlayback)
  const actors = usePlayback(grid, { ...looks, ...playing, onPlayback, motion, speed, headStarts })
  const inSteps = Boolean(motion) && motion !== 'none'
  const traces = useTraces(shown, playing.positionKey)
  // A layout is no game, so nothing is about to fill it.
  const inPlay = given && shown.game.position
  const tension = useMemo(() => inPlay && tensionOf(inPlay), [inPlay])
  // An editor must show every wall, or there would be nothing to paint over.
  const layers = useLayers(grid, shown, actors, traces, {
    inSteps,
    isShaped: Boolean(given ?? !onPick),
  })
  const { ground } = layers
  const hasShape = Object.values(ground).includes('outside')
  const isWatched = Boolean(looks.readOnly)
  const isCovered = useContext(IsCovered)
  const onFocus = useTabStop(grid, `${rules.width}×${rules.height}`, isCovered)
  const { prompt, takesPick } = useToolAim(grid, game.position, tool, aiming)
  const spoken = useAnnouncer({ ...shown, ...playing, prompt, paused, isWatched }, messages)
  const notice = useNotice(grid, shown.game, playing.positionKey, prompt, messages)

  // The hint's target plays the hint, in two picks, and the second waits until the host has taken the first.
  const owedPick = useRef<Move>(undefined)
  useChange(game.selected, () => {
    const move = owedPick.current
    owedPick.current = undefined
    if (move?.from === game.selected) callHost(onPick, move.to)
  })
  function pick(cell: Cell | null, by?: 'drop' | 'mouse'): void {
    if (cell !== null && takesPick(cell, by === 'mouse')) return
    const isDrop = by === 'drop'
    aiming.aimAt(-1)
    if (isDrop) headStarts.noteDrop(cell!)
    const isHint =
      given && !isDrop && !tool && hint?.to === cell && findPath(game.position, hint.from, hint.to)
    owedPick.current = isHint && game.selected !== hint.from ? hint : undefined
    callHost(onPick, owedPick.current?.from ?? cell)
  }
  const pointer = usePointer(
    game,
    readOnly || !given ? '' : keyOf(game),
    pick,
    aiming,
    Boolean(tool),
  )
  const hasPicked = tool || game.selected !== null || game.planned?.length
  useEscape(grid, hasPicked && !readOnly ? () => pick(null) : undefined)

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key } = event
    // Under a panel the keys move nothing, but one that comes late must not scroll the page.
    const cell = isCovered ? 0 : cellOf(event)
    if (cell < 0 || event.altKey || event.metaKey) return
    const target = cellAfterKey(rules, cell, key, event.ctrlKey)
    const picks = !readOnly && (key === 'Enter' || key === ' ')
    // A new press at the edge may lead out of the grid. A key that is held stops there.
    const leaves = key.startsWith('Arrow') && (isCovered || target === cell) && !event.repeat
    const isPlain = !event.ctrlKey && !event.shiftKey
    if ((leaves && isPlain) || (target === undefined && !picks)) return
    event.preventDefault()
    keepKey(event)
    if (isCovered) return
    if (target !== undefined) {
      cellIn(event.currentTarget, target)!.focus()
      aiming.aimAt(target)
    } else if (!event.repeat) pick(cell)
  }

  return (
    <div
      {...div}
      ref={root}
      className={classes('lines-theme lines-fit', className)}
      data-theme={theme || 'auto'}
      data-motion={motion}
    >
      <div className="lines-field">
        <div
          ref={grid}
          className="lines-grid"
          part="grid"
          role="grid"
          dir="ltr"
          {...naming}
          aria-label={naming['aria-label'] || messages.board}
          aria-readonly={readOnly || undefined}
          data-animating={actors || isSettingOff ? '' : undefined}
          data-tool={tool}
          data-tension={tension}
          data-shaped={hasShape ? '' : undefined}
          onKeyDown={onKeyDown}
          onFocus={onFocus}
          {...(!readOnly && pointer)}
        >
          {Array.from({ length: rules.height }, (_, row) => (
            <GridRow
              key={row}
              rules={rules}
              row={row}
              layers={isConcealed ? { ...NO_LAYERS, ground } : layers}
              isConcealed={isConcealed}
              coordinates={coordinates}
              messages={props.messages}
              symbols={symbols}
              renderBall={renderBall}
            />
          ))}
          {hasShape && <Outline rules={rules} ground={ground} />}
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
function keyOf({ position, events, sent }: ShownGame): string {
  const { seed, turn, board, outcome }: PublicGame['position'] & { seed?: string } = position
  return isPlaceholder(position) ? '' : [seed, turn, events.length, !sent, outcome, board].join()
}
