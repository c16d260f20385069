import type { LinesBoardElement } from '@lines/element'
import '@lines/element/game/react'
import { createProfile } from '@lines/element/lines-game.js'
import '@lines/element/react'
import { createRef } from 'react'

const ref = createRef<LinesBoardElement>()

export const accepted = [
  <lines-board ref={ref} className="wide" lang="vi" seed={7} rules="turnLimit=9" />,
  <lines-board theme="black" fit="contain" motion="none" hint={undefined} />,
  <lines-board paused={false} explain="false" hud="no-best" storageKey="daily" readOnly />,
  <lines-board storage-key="daily" read-only symbols="false" />,
  <lines-board onClick={(event) => event.currentTarget.store} />,
  <lines-game path="journey" storage-key="site" modes="standard daily" fullPage autoFocus />,
]

export const refused = [
  // @ts-expect-error -- no such theme
  <lines-board theme="drak" />,
  // @ts-expect-error -- no such fit
  <lines-board fit="cover" />,
  // @ts-expect-error -- no such motion
  <lines-board motion="slow" />,
  // @ts-expect-error -- a server drops an object
  <lines-board rules={{ turnLimit: 9 }} />,
  // @ts-expect-error -- likewise
  <lines-board messages={{ red: 'cherry' }} />,
  // @ts-expect-error -- a server drops `false`
  <lines-board hud={false} />,
  // @ts-expect-error -- hydration adds no listener
  <lines-board onlines-end={() => undefined} />,
  // @ts-expect-error -- nor does it for the game
  <lines-game onlines-navigate={() => undefined} />,
  // @ts-expect-error -- a server drops a list
  <lines-game modes={['daily']} />,
]

export function signIn(): void {
  const game = document.createElement('lines-game')
  game.profile = document.createElement('lines-board').profile = createProfile({ key: 'site' })
  game.messages = { hint: 'Help me', board: { score: 'Points' } }
  document.addEventListener('lines-navigate', ({ detail }) => (game.path = detail.path))
}

export function hideBest(board: LinesBoardElement): boolean {
  board.hud = 'no-best'
  board.messages = { best: undefined }
  return board.hud
}
