import type { Cell, Position, TurnEvent } from '@lines/core'

/** One picture of a turn, and how many milliseconds it stays. */
export interface Frame {
  position: Position
  bursting?: readonly Cell[]
  duration: number
}

/** The pictures between two positions: the ball on each cell of its path, then each burst. */
export function framesOf(before: Position, events: readonly TurnEvent[]): Frame[] {
  const board = [...before.board]
  const frames: Frame[] = []
  const add = (duration: number, bursting?: readonly Cell[]): void => {
    frames.push({ position: { ...before, board: [...board] }, bursting, duration })
  }
  for (const event of events) {
    if (event.type === 'move') {
      event.path.slice(1).forEach((cell, i) => {
        board[event.path[i]!] = null
        board[cell] = event.color
        add(Math.min(45, 350 / event.path.length))
      })
    } else if (event.type === 'spawn')
      for (const { color, cell } of event.balls) board[cell] = color
    else if (event.type === 'clear' || event.type === 'level') {
      const cells = event.type === 'clear' ? event.cells : event.wiped.map((ball) => ball.cell)
      add(180, cells)
      for (const cell of cells) board[cell] = null
    }
  }
  return frames
}
