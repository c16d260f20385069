import { cellAt, coordsOf, isFree, type Cell, type PublicGame } from '@lines/core'
import { useRef, type DOMAttributes, type PointerEvent, type SyntheticEvent } from 'react'
import { useChange, useOnHide } from '../effects.js'
import { cellIn, cellOf, pieceIn } from '../elements.js'
import type { Aim } from './useAim.js'

// A press that strays by no more pixels than this is still a tap.
const JITTER = 8

interface Press {
  start: PointerEvent
  cell: Cell
  down: boolean
  /** Set once the press has become a drag. */
  strayed?: boolean
  /** Whether there was a ball to press. */
  hasBall: boolean
  /** That ball, once it has been carried. */
  piece?: HTMLElement | null
  /** Stops listening for the window's loss of focus. */
  unlisten: () => void
}

/** The grid's handlers for taps, drags and hovering. A new `positionKey` cancels a drag, and with a tool there is none. */
export function usePointer(
  game: PublicGame,
  positionKey: string,
  pick: (cell: Cell, by?: 'drop' | 'mouse') => void,
  { aimAt: aim, hover }: Aim,
  hasTool: boolean,
): DOMAttributes<HTMLElement> {
  const { rules, board } = game.position
  const pressed = useRef<Press>(undefined)

  const pressOf = ({ pointerId }: PointerEvent): Press | undefined =>
    pressed.current?.down && pressed.current.start.pointerId === pointerId
      ? pressed.current
      : undefined

  /**
   * Holds the ball under the pointer, within the board, and returns the cell there. The pressed cell
   * has captured the pointer, and an offset is in its own space, whatever transforms lie around it.
   */
  function carry(press: Press, event: PointerEvent): Cell {
    const { cell } = press
    const { row, column } = coordsOf(rules, cell)
    const line = event.currentTarget.firstElementChild!
    const size = (line.clientWidth * (line.currentCSSZoom ?? 1)) / rules.width
    const x = column + event.nativeEvent.offsetX / size
    const y = row + event.nativeEvent.offsetY / size
    const shift = (to: number, from: number, limit: number): string =>
      `${(Math.max(0, Math.min(to, limit)) - from - 0.5) * 100}%`
    const inset = `${shift(y, row, rules.height)} auto auto ${shift(x, column, rules.width)}`
    // The picture may be a frame behind the game, and not have the ball yet.
    press.piece = pieceIn(event.currentTarget, cell)
    if (press.piece) press.piece.style.inset = inset
    // Without layout, as in jsdom, only the event's target can tell.
    return size ? cellAt(rules, Math.floor(y), Math.floor(x)) : cellOf(event)
  }

  /** Sends the ball home with no move made. It stays selected. */
  function cancel(): void {
    if (!pressed.current?.down) return
    release(pressed.current)
    aim(-1)
  }
  function cancelIfPressedCell(event: SyntheticEvent): void {
    if (cellOf(event) === pressed.current?.cell) cancel()
  }
  useChange(positionKey, cancel)
  useChange(game.selected, (previous) => {
    if (pressed.current?.strayed && previous === pressed.current.cell) cancel()
  })
  useOnHide(cancel)

  return {
    onPointerDown(event) {
      if (event.button) return
      release(pressed.current)
      const cell = cellOf(event)
      const hasBall = !hasTool && Boolean(board[cell])
      const view = event.currentTarget.ownerDocument.defaultView
      view?.addEventListener('blur', cancel)
      const unlisten = (): void => view?.removeEventListener('blur', cancel)
      pressed.current = { start: event, cell, down: true, hasBall, unlisten }
      if (event.isTrusted && hasBall)
        cellIn(event.currentTarget, cell)!.setPointerCapture(event.pointerId)
    },
    onPointerMove(event) {
      // The button is up, and its release went elsewhere. Events from a host's tests name no buttons.
      if (pressOf(event) && event.isTrusted && !(event.buttons & 1)) cancel()
      const press = pressOf(event)
      if (press && !press.strayed) {
        const { clientX, clientY } = press.start
        press.strayed = Math.hypot(event.clientX - clientX, event.clientY - clientY) > JITTER
        if (press.strayed && press.hasBall && game.selected !== press.cell) pick(press.cell)
      }
      // A pen that cannot hover would aim and confirm in one tap.
      if (hasTool ? event.pointerType !== 'mouse' : game.selected === null) return
      if (press?.strayed && press.hasBall) aim(carry(press, event))
      // A host's tests expect the path at once.
      else if (event.pointerType !== 'touch') (event.isTrusted ? hover : aim)(cellOf(event))
    },
    onPointerUp(event) {
      const press = pressOf(event)
      const cell =
        press?.strayed && press.hasBall && game.selected === press.cell ? carry(press, event) : -1
      release(press)
      if (isFree(game.position, cell)) pick(cell, 'drop')
    },
    onPointerCancel: (event) => pressOf(event) && cancel(),
    onLostPointerCapture: (event) => pressOf(event) && cancelIfPressedCell(event),
    onBlur: cancelIfPressedCell,
    onContextMenu: cancel,
    // The browser would drag a selection that spans the board, or a host's picture of a ball.
    onDragStart: (event) => event.preventDefault(),
    // A finger leaves after every tap, and a tool's aim must last until the second.
    onPointerLeave: ({ pointerType }) => (hasTool && pointerType !== 'mouse') || aim(-1),
    // Taps arrive as clicks, which screen readers and hosts' tests send too, with no press before.
    onClick(event) {
      const press = event.detail ? pressed.current : undefined
      release(pressed.current)
      pressed.current = undefined
      if (press?.strayed && press.hasBall) return
      // A press that slips over a cell's edge clicks the row, not the cell.
      const cell = press && !press.strayed ? press.cell : cellOf(event)
      if (cell >= 0) pick(cell, press?.start.pointerType === 'mouse' ? 'mouse' : undefined)
    },
  }
}

function release(press: Press | undefined): void {
  if (!press) return
  press.down = false
  press.unlisten()
  press.piece?.style.removeProperty('inset')
}
