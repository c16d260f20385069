// A strict host may give any `messages` a key that is `undefined`. compile.test.ts compiles this.
import { createGame } from '@lines/core'
import { LinesBoard, LinesGrid, LinesHud, LinesNext, LinesPanel, LinesRules } from '@lines/react'
import { LinesReplay } from '@lines/react/replay'
import { LinesScoreTable } from '@lines/react/scoreboard'

const game = createGame()
const messages = { score: undefined, ended: undefined }

export const parts = [
  <LinesBoard messages={messages} />,
  <LinesGrid game={game} messages={messages} />,
  <LinesHud position={game.position} messages={messages} />,
  <LinesNext next={[]} messages={messages} />,
  <LinesPanel title="Done" messages={messages} />,
  <LinesRules rules="classic" messages={messages} />,
  <LinesReplay game={game} messages={{ play: undefined }} />,
  <LinesScoreTable entries={[]} messages={{ score: undefined }} />,
]
