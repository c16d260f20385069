import { cellAt, coordsOf, type Cell, type Game } from '@lines/core'
import { useRef, type DOMAttributes, type MouseEvent, type PointerEvent } from 'react'
import { cellOf, locate, pieceIn } from './elements.js'

// A press that strays by no more pixels than this is still a tap.
const JITTER = 8

interface Press {
  id: number
  cell: Cell
  x: number
  y: number
  down: boolean
  /** The piece that follows the pointer, once the press has become a drag. */
  carried?: HTMLElement | null
}

/** The grid's handlers for taps, drags and hovering. */
export function usePointer(
  game: Game,
  pick: (cell: Cell, dropped?: boolean) => void,
  aim: (cell: Cell) => void,
): DOMAttributes<HTMLElement> {
  const { rules, board, over } = game.position
  const pressed = useRef<Press>(undefined)

  const pressOf = (event: PointerEvent): Press | undefined =>
    pressed.current?.down && pressed.current.id === event.pointerId ? pressed.current : undefined

  /** Holds the carried ball under the pointer, within the board, and returns the cell there. */
  function carry(press: Press, event: PointerEvent): Cell {
    const [column, row] = locate(event.currentTarget, rules.width, event.clientX, event.clientY)
    const home = coordsOf(rules, press.cell)
    const shift = (to: number, from: number, size: number): string =>
      `${(Math.max(-0.5, Math.min(to, size - 0.5)) - from) * 100}%`
    Object.assign(press.carried!.style, {
      left: shift(column, home.column, rules.width),
      top: shift(row, home.row, rules.height),
    })
    // Without layout, as in jsdom, only the event's target can tell.
    return Number.isNaN(row) ? cellOf(event) : cellAt(rules, Math.round(row), Math.round(column))
  }

  function release(press: Press | undefined): void {
    if (!press) return
    press.down = false
    if (press.carried) Object.assign(press.carried.style, { left: '', top: '' })
  }

  return {
    onPointerDown(event) {
      if (event.button) return
      release(pressed.current)
      pressed.current = {
        id: event.pointerId,
        cell: cellOf(event),
        x: event.clientX,
        y: event.clientY,
        down: true,
      }
    },
    onPointerMove(event) {
      const press = pressOf(event)
      if (
        press &&
        !press.carried &&
        event.buttons &&
        board[press.cell] &&
        !over &&
        strayed(press, event)
      ) {
        press.carried = pieceIn(event.currentTarget, press.cell)
        if (event.isTrusted) event.currentTarget.setPointerCapture(press.id)
        if (game.selected !== press.cell) pick(press.cell)
      }
      if (press?.carried) aim(carry(press, event))
      else if (game.selected !== null && event.pointerType !== 'touch') aim(cellOf(event))
    },
    onPointerUp(event) {
      const press = pressOf(event)
      const cell = press?.carried && game.selected === press.cell ? carry(press, event) : -1
      release(press)
      if (board[cell] === null) pick(cell, true)
    },
    onPointerCancel: (event) => release(pressOf(event)),
    onPointerLeave: () => aim(-1),
    // Taps arrive as clicks, which screen readers and hosts' tests send too, with no press before.
    onClick(event) {
      const press = event.detail ? pressed.current : undefined
      pressed.current = undefined
      if (press?.carried) return
      // A press that slips over a cell's edge clicks the row, not the cell.
      const cell = press && !strayed(press, event) ? press.cell : cellOf(event)
      if (cell >= 0) pick(cell)
    },
  }
}

function strayed(press: Press, { clientX, clientY }: MouseEvent): boolean {
  return Math.hypot(clientX - press.x, clientY - press.y) > JITTER
}
