import type { ReactElement } from 'react'
import type { Mode } from '../model/modes.js'
import { useGame } from '../shell/context.js'
import { gameOfMode } from './modeGame.js'
import { PlayView } from './PlayView.js'

/** A mode's page. */
export function PlayPage({ mode }: { mode: Mode }): ReactElement {
  return <PlayView playing={gameOfMode(useGame().visit, mode)} />
}
