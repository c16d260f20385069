// A host written against release 0.1.0. It must compile for ever: add to it, and never change it.
import {
  createGame,
  type Cell,
  type Color,
  type Game,
  type Move,
  type TurnEvent,
} from '@lines/core'
import {
  createLinesStore,
  LinesBall,
  LinesBoard,
  LinesGrid,
  LinesNext,
  useLinesState,
  useLinesStore,
} from '@lines/react'
import type {
  LinesBallProps,
  LinesBoardProps,
  LinesError,
  LinesGridProps,
  LinesLooks,
  LinesMessages,
  LinesMotion,
  LinesNextProps,
  LinesPlaybackEvent,
  LinesState,
  LinesStore,
  LinesStoreOptions,
  LinesTheme,
} from '@lines/react'
import en from '@lines/react/locales/en'
import ru from '@lines/react/locales/ru'
import vi from '@lines/react/locales/vi'
import zh from '@lines/react/locales/zh'
import { useRef, type ReactElement } from 'react'

export const themes: LinesTheme[] = ['auto', 'light', 'dark', 'retro']
export const motions: LinesMotion[] = ['system', 'full', 'reduced', 'none']
export const codes: LinesError['code'][] = [
  'storage-denied',
  'storage-full',
  'save-damaged',
  'save-newer',
]
export const locales: LinesMessages[] = [en, ru, vi, zh]

/** A complete translation, so a new key that is not optional fails here. */
export const messages: LinesMessages = {
  green: 'vert',
  blue: 'bleu',
  orange: 'orange',
  red: 'rouge',
  purple: 'violet',
  cyan: 'cyan',
  yellow: 'jaune',
  silver: 'argent',
  score: 'Score',
  best: 'Record',
  next: 'À venir',
  level: 'Niveau',
  movesLeft: 'Coups',
  undo: 'Annuler',
  newGame: 'Nouvelle partie',
  gameOver: 'Fin',
  playAgain: 'Rejouer',
  board: 'Plateau',
  empty: 'vide',
  unreachable: 'inaccessible',
  number: (value: number) => value.toFixed(),
  result: (score: number, turns: number) => `${score} en ${turns}`,
  levelUp: (level: number) => `Niveau ${level}`,
  coming: (color: string) => `${color} à venir`,
  moved: (color: string, from: string, to: string) => `${color} de ${from} à ${to}`,
  cleared: (count: number, color: string, points: number) => `${count} ${color} : ${points}`,
  ballAt: (color: string, cell: string) => `${color} en ${cell}`,
  spawned: (balls: string[]) => balls.join(', '),
  spawnedMany: (count: number) => `${count} billes`,
  atTurn: (turn: number) => `Tour ${turn}`,
  scoreIs: (score: number) => `Score ${score}`,
  refused: (from: string, to: string) => `Aucun chemin de ${from} à ${to}`,
  hint: (from: string, to: string) => `Essayez ${from} à ${to}`,
}

/** A host may also call any released message without checking that it is there. */
export const english: Pick<Required<LinesMessages>, 'score' | 'best' | 'number' | 'result'> = en

function onPlayback(event: LinesPlaybackEvent): Cell | string | undefined {
  switch (event.type) {
    case 'select':
      return `${event.color satisfies Color} ${event.cell satisfies Cell}`
    case 'refuse':
      return event.code === 'unreachable' ? event.move.to : event.move.from
    case 'move':
      return event.path[0]
    case 'clear':
      return event.points
    case 'spawn':
      return event.balls[0]?.cell
    case 'level':
      return event.level
    case 'over':
      return event.type
    default:
      return undefined
  }
}

const renderBall = ({ color }: { color: Color }): ReactElement => <b>{color}</b>
const move: Move = { from: 0, to: 1 }
const looks: LinesLooks = {
  theme: 'retro',
  symbols: false,
  motion: 'reduced',
  speed: 2,
  readOnly: false,
  hint: move,
  messages,
  renderBall,
  onPlayback,
  onSettled: () => undefined,
}

const options: LinesStoreOptions = {
  rules: { width: 3, height: 3, lineLength: 3 },
  seed: 'today',
  board: 'rr./..r/g..',
  storageKey: 'host',
  onTurn: (turn: { game: Game; move: Move; events: readonly TurnEvent[] }) => void turn,
  onGameOver: (end: { game: Game }) => void end,
  onError: ({ code, message }: LinesError) =>
    void [code satisfies string, message satisfies string],
}

export function outsideReact(): [Game, number, boolean] {
  const store: LinesStore = createLinesStore(options)
  const disconnect: () => void = store.connect()
  const unsubscribe: () => void = store.subscribe(
    (now: LinesState, before: LinesState) => void [now, before],
  )
  const state: LinesState = store.getState()
  state.pick(0)
  state.pick(null)
  state.makeMove(move)
  state.undo()
  state.redo()
  state.seek(0)
  state.newGame()
  state.newGame({ rules: 'classic', seed: 1, board: undefined })
  state.load(createLinesStore().getInitialState().game)
  store.setState({ best: 0 })
  unsubscribe()
  disconnect()
  return [state.game, state.best, state.ready]
}

export function Host(): ReactElement {
  const ref = useRef<HTMLDivElement>(null)
  const store: LinesStore = useLinesStore(options)
  const score: number = useLinesState(useLinesStore(), (state) => state.game.position.score)
  const game = createGame({ seed: score })
  const board: LinesBoardProps = {
    ...options,
    ...looks,
    store: undefined,
    hud: true,
    controls: { undo: true, newGame: false },
    renderGameOver: (end: { game: Game }) => end.game.position.score,
  }
  const grid: LinesGridProps = { ...looks, game, onPick: (cell: Cell | null) => void cell }
  const next: LinesNextProps = { next: [{ color: 'red' }], messages, symbols: true, renderBall }
  const ball: LinesBallProps = { color: 'red', label: 'Red', symbols: true, renderBall }
  return (
    <>
      <LinesBoard />
      <LinesBoard {...board} />
      <LinesBoard
        rules="levels"
        seed={1}
        hint={null}
        messages={{ score: 'Points' }}
        renderGameOver={() => null}
      />
      <LinesBoard
        store={store}
        ref={ref}
        id="game"
        lang="fr"
        className="mine"
        style={{ width: 300 }}
        onClick={(event) => event.currentTarget.focus()}
      >
        <p>Under the board</p>
      </LinesBoard>
      {/* @ts-expect-error A store has its own options. */}
      <LinesBoard store={store} seed={1} />
      <LinesGrid game={game} />
      <LinesGrid {...grid} />
      <LinesNext next={game.position.next} />
      <LinesNext {...next} />
      <LinesBall color="silver" />
      <LinesBall {...ball} />
    </>
  )
}
