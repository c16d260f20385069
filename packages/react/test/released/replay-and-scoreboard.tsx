// A host that uses every type and prop that the replay and the scoreboard were released with.
// It must go on compiling, so add to it and never change it.
import type { Game } from '@lines/core'
import * as replay from '@lines/react/replay'
import replayWords from '@lines/react/replay/locales/vi'
import * as board from '@lines/react/scoreboard'
import scoreWords from '@lines/react/scoreboard/locales/zh'
import { createRef } from 'react'

declare const game: Game
const ref = createRef<HTMLDivElement>()

const options: replay.LinesReplayOptions = {
  autoPlay: true,
  speed: 2,
  onError: ({ code, message }: replay.LinesReplayError) => `${code} ${message}`,
}
const store: replay.LinesReplayStore = replay.createLinesReplay(game, options)
store.connect()()
const messages: replay.LinesReplayMessages = replayWords
const player: replay.LinesReplayProps = { game, ...options, messages, id: 'player' }

export function Replays() {
  const state: replay.LinesReplayState = replay.useLinesReplay(game, options)
  const { playing, toggle, speed, setSpeed, turn, turns, seek } = state
  const bare: replay.LinesTransportProps = { replay: { playing, toggle, speed, setSpeed } }
  return (
    <>
      <replay.LinesReplay {...player} ref={ref} theme="inherit" motion="none" coordinates />
      <replay.LinesReplay
        game={state.game}
        symbols
        renderBall={({ color }) => color}
        onPlayback={({ type }) => type}
      />
      <replay.LinesTransport {...bare} ref={ref} theme="dark" messages={{ play: 'Go' }} />
      <replay.LinesTransport replay={state} onClick={() => seek(turns - turn)} />
    </>
  )
}

const details: board.LinesEntryDetails = {
  name: '',
  date: 0,
  attempt: 0,
  hinted: false,
  day: '2027-01-31',
  late: false,
  deleted: false,
}
const entry: board.LinesEntry = {
  ...details,
  version: 1,
  id: board.entryId(game, 0),
  record: '',
  rules: '',
  score: 0,
  turns: 0,
  longest: 0,
  assisted: 0,
  editedAt: 0,
}
const edit: board.LinesEntryEdit = { name: '', deleted: true }
const query: board.LinesScoreQuery = {
  rules: 'standard',
  best: 3,
  unassisted: true,
  daily: true,
  where: ({ late }) => !late,
}
const storage: board.LinesScoreStorage = {
  read: async ({ rules = '' }) => board.rankEntries([entry], rules),
  write: (entries) => void board.mergeEntry(entries[0], board.entryOf(game)),
}
const codes: Record<board.LinesScoresError['code'], number> = {
  'storage-denied': 0,
  'storage-full': 0,
  'scores-unavailable': 0,
  'scores-newer': 0,
}
const settings: board.LinesScoresOptions = {
  storageKey: 'scores',
  storage,
  outbox: sessionStorage,
  onError: ({ code, message, cause }) => [codes[code], message, cause],
}
const scores: board.LinesScores = board.createLinesScores(settings)
scores.edit(scores.record(game, details), edit)
scores.connect()()
const watched: board.LinesResultsStore = scores.watch(query, {})
watched.connect()()
export const answers: [Promise<void>, Promise<void>, Promise<board.LinesResults>] = [
  scores.addAll([entry]),
  scores.sync(),
  scores.read(query),
]

const words: board.LinesScoreboardMessages = scoreWords
const list: board.LinesScoreboardProps = {
  scores,
  rules: 'classic',
  game,
  limit: 3,
  messages: words,
}
const current: board.LinesTableEntry = { id: 'a', score: 1 }
const table: board.LinesScoreTableProps = { entries: undefined, current, failed: true }

export function Scores() {
  const results = board.useLinesScores(scores, { best: 1 })
  return (
    <>
      <board.LinesScoreboard
        {...list}
        ref={ref}
        theme="retro"
        motion="reduced"
        renderAction={({ record }) => record}
      />
      <board.LinesScoreTable {...table} ref={ref} title={results?.error?.message} />
      <board.LinesScoreTable
        entries={[{ ...current, town: '' }]}
        renderName={({ town }, name) => [name, town]}
      />
    </>
  )
}
