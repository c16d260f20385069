import type { Ball, Cell, Position, TurnEvent } from '@lines/core'

/** One picture of a turn, and how many milliseconds it stays. */
export interface Frame {
  position: Position
  bursting?: readonly Cell[]
  duration: number
}

/** The pictures between two positions: the ball on each cell of its path, then each burst. */
export function framesOf(before: Position, events: readonly TurnEvent[]): Frame[] {
  const board = [...before.board]
  const wilds = new Set(before.wilds)
  let { stones, marks } = before
  const frames: Frame[] = []
  const add = (duration: number, bursting?: readonly Cell[]): void => {
    const position = { ...before, board: [...board], wilds: [...wilds], stones, marks }
    frames.push({ position, bursting, duration })
  }
  const put = ({ cell, color, wild }: Ball): void => {
    board[cell] = color
    if (wild) wilds.add(cell)
  }
  const take = (cell: Cell): void => {
    board[cell] = null
    wilds.delete(cell)
  }
  const burst = (cells: readonly Cell[]): void => {
    add(180, cells)
    cells.forEach(take)
    stones = stones?.filter((cell) => !cells.includes(cell))
  }
  for (const event of events) {
    if (event.type === 'move')
      event.path.slice(1).forEach((cell, i) => {
        take(event.path[i]!)
        put({ ...event, cell })
        add(Math.min(45, 350 / event.path.length))
      })
    else if (event.type === 'spawn') event.balls.forEach(put)
    else if (event.type === 'clear' || event.type === 'break') burst(event.cells)
    else if (event.type === 'level') burst(event.wiped.map(({ cell }) => cell))
    else if (event.type === 'tool') burst([...event.balls.map(({ cell }) => cell), ...event.stones])
    else if (event.type === 'unmark') marks = marks?.filter((cell) => !event.cells.includes(cell))
  }
  return frames
}
