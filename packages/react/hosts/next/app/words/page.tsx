import { hint } from '@lines/coach'
import { createLinesStore, readLinesSave } from '@lines/react'
import { describeHint } from '@lines/react/coach'
import { createLinesReplay } from '@lines/react/replay'
import { LinesScoreTable } from '@lines/react/scoreboard'
import scoreboard from '@lines/react/scoreboard/locales/de'
import de, { coach, replay } from '@lines/react/words/de'
import { connection } from 'next/server'

const rules = { width: 4, height: 3, lineLength: 3 }

// A server component reads and calls the words, and uses what needs no React.
export default async function Page() {
  await connection()
  const { game } = createLinesStore({ rules, seed: 1, board: 'rr../..../g.r.' }).getState()
  return (
    <main>
      <h1>{scoreboard.rank}</h1>
      <p>{de.result(1200, 1)}</p>
      <p>{describeHint(hint(game.position)!, coach).text}</p>
      <p>{`${replay.turn} ${createLinesReplay(game).getState().game.position.turn}`}</p>
      <p>{readLinesSave('none').games.length}</p>
      <LinesScoreTable entries={[{ id: 'a', score: 5 }]} messages={{ ...scoreboard, you: 'Ich' }} />
    </main>
  )
}
