import { parseGame, redo, seek } from '@lines/core'
import { LinesGrid, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { useState, type ReactElement } from 'react'

const read = parseGame(`lines 1
rules: standard
seed: replay
moves: c7-d8 f8-d5 e7-e5 c6-b6 f2-b4 c6-b2 e1-d6 c3-d7 g8-e4 g1-c5 b8-c6 h6-e2`)
if (!read.ok) throw new Error(read.message)
const start = seek(read.game, 0)

/** `redo` animates a turn, `seek` jumps to one, and `onSettled` says when to go on. */
export function Replay(looks: LinesLooks): ReactElement {
  const [game, setGame] = useState(start)
  const [playing, setPlaying] = useState(false)
  const { turn } = game.position
  const ended = turn === game.moves.length
  function toggle(): void {
    if (!playing) setGame(redo(ended ? start : game))
    setPlaying(!playing)
  }
  function onSettled(): void {
    if (ended) setPlaying(false)
    else if (playing) setGame(redo)
  }
  return (
    <>
      <LinesGrid {...looks} game={game} readOnly onSettled={onSettled} />
      <input
        type="range"
        aria-label="Turn"
        max={game.moves.length}
        value={turn}
        onChange={(event) => setGame(seek(game, event.target.valueAsNumber))}
      />
      <button onClick={toggle}>{playing ? 'Pause' : 'Play'}</button>
    </>
  )
}
