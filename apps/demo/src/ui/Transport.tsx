import { LinesTransport, type LinesTransportProps } from '@lines/react/replay'
import type { ReactElement } from 'react'
import { useSettings } from '../state/settings.js'
import { usePageWords } from '../state/words.js'

/** A replay's controls, with the player's theme and language. */
export function Transport(props: LinesTransportProps): ReactElement {
  const { board, replay, play, pause, stepBack, stepOn, turn, speed } = usePageWords()
  const { theme } = useSettings()
  const messages = { ...board, replay, play, pause, stepBack, stepForward: stepOn, turn, speed }
  return <LinesTransport {...props} theme={theme} messages={messages} />
}
