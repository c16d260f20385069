import { LinesTransport, type LinesTransportProps } from '@lines/react/replay'
import type { ReactElement } from 'react'
import { useGame } from '../shell/context.js'

/** A replay's controls, with the player's theme and language. */
export function Transport(props: LinesTransportProps): ReactElement {
  const { words, looks } = useGame()
  const messages = { ...words.transport, number: words.board.number }
  return <LinesTransport {...props} theme={looks.theme} messages={messages} />
}
