import { presets, type Game, type PresetName } from '@lines/core'
import { LinesBoard } from '@lines/react'
import { useEffect, useState, type ReactElement } from 'react'
import { putEntries, readStandings } from './scoreboard/database.js'
import { entryOf, type Entry } from './scoreboard/entry.js'

/** The board, a choice of preset, the scoreboard and how to play. */
export function App(): ReactElement {
  const [mode, setMode] = useState<PresetName>('standard')
  const [top, setTop] = useState<Entry[]>([])
  const [finished, setFinished] = useState(0)
  useEffect(() => {
    readStandings(mode).then(
      (standings) => setTop(standings.top),
      () => setTop([]),
    )
  }, [mode, finished])

  function enter({ game }: { game: Game }): void {
    const count = (): void => setFinished((n) => n + 1)
    putEntries([entryOf(game, { attempt: 0, hinted: false, name: '', date: Date.now() })]).then(
      count,
      count,
    )
  }

  return (
    <main>
      <header>
        <h1>Lines</h1>
        <select
          aria-label="Mode"
          value={mode}
          onChange={(event) => setMode(event.target.value as PresetName)}
        >
          {Object.keys(presets).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </header>
      <LinesBoard rules={mode} storageKey={`lines:game:${mode}`} onGameOver={enter} />
      <aside>
        <h2>Best games</h2>
        <ol>
          {top.map((entry) => (
            <li key={entry.id}>
              <b>{entry.score}</b> in {entry.turns} turns
            </li>
          ))}
        </ol>
        <h2>How to play</h2>
        <p>
          Pick a ball, then an empty cell that it can roll to. Five of one colour in a line vanish
          and score. After any other move, three more arrive.
        </p>
      </aside>
    </main>
  )
}
