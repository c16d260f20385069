import type { LinesBoardElement } from '@lines/element'
import '@lines/element/react'
import { createRef } from 'react'

const ref = createRef<LinesBoardElement>()

export const accepted = [
  <lines-board ref={ref} className="wide" lang="vi" seed={7} rules={{ turnLimit: 9 }} />,
  <lines-board theme="black" fit="contain" motion="none" hint={undefined} />,
  <lines-board paused explain={false} hud="no-best" messages={{ red: 'cherry' }} />,
  <lines-board storage-key="daily" read-only symbols="false" />,
  <lines-board
    onlines-turn={({ detail }) => detail.move.from}
    onClick={(event) => event.currentTarget.store}
  />,
]

export const refused = [
  // @ts-expect-error -- no such theme
  <lines-board theme="drak" />,
  // @ts-expect-error -- no such fit
  <lines-board fit="cover" />,
  // @ts-expect-error -- no such motion
  <lines-board motion="slow" />,
  // @ts-expect-error -- an ending has no move
  <lines-board onlines-end={({ detail }) => detail.move} />,
]

export function hideBest(board: LinesBoardElement): boolean {
  board.hud = 'no-best'
  return board.hud
}
