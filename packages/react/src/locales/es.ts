import type { Color } from '@lines/core'
import type { BallNames, CoachLanguage, Odds, Reason } from '../coach/messages.js'
import type { LinesMessages } from '../messages.js'
import type { LinesReplayMessages } from '../replay/messages.js'
import type { LinesScoreboardMessages } from '../scoreboard/messages.js'
import { ballNamer } from './balls.js'
import { formatOf, type Format } from './format.js'

/** How Spanish writes numbers, lists and plurals. */
export const format: Format = formatOf('es')
const { list, number, percent, some } = format

const points = (count: number): string => some(count, { one: 'punto', other: 'puntos' })
const balls = (count: number): string => some(count, { one: 'bola', other: 'bolas' })
const moves = (count: number): string => some(count, { one: 'jugada', other: 'jugadas' })

const endings = {
  goal: '¡Has ganado!',
  full: 'Fin de la partida',
  stuck: 'Faltan bolas',
  turns: 'Sin jugadas',
  time: 'Se acabó el tiempo',
}

/** The board's words in Spanish, model-translated. */
const es: Required<LinesMessages> = {
  green: 'verde',
  blue: 'azul',
  orange: 'naranja',
  red: 'rojo',
  purple: 'morado',
  cyan: 'celeste',
  yellow: 'amarillo',
  silver: 'plateado',
  score: 'Puntos',
  best: 'Récord',
  next: 'Próximas',
  level: 'Nivel',
  movesLeft: 'Jugadas',
  undo: 'Deshacer',
  newGame: 'Nueva',
  gameOver: 'Fin de la partida',
  playAgain: 'Otra vez',
  board: 'Tablero de Lines',
  empty: 'vacía',
  unreachable: 'inaccesible',
  highlightGood: 'marcada como buena',
  highlightBad: 'marcada como mala',
  highlightNeutral: 'marcada',
  number,
  result: (score, turns) => `${points(score)} en ${moves(turns)}`,
  levelUp: (level) => `Nivel ${level}`,
  coming: (color) => `saldrá ${color}`,
  moved: (color, from, to) => `Jugada: ${color} de ${from} a ${to}`,
  cleared: (count, color, won) =>
    `Eliminas ${balls(count)} de color ${color} y ganas ${points(won)}`,
  ballAt: (color, cell) => `${color} en ${cell}`,
  spawned: (placed) => `Bolas nuevas: ${list(placed)}`,
  spawnedMany: (count) => `${count} bolas nuevas`,
  atTurn: (turn) => `Jugada ${number(turn)}`,
  scoreIs: (score) => `Puntos: ${number(score)}`,
  refused: (from, to) => `No hay camino de ${from} a ${to}`,
  hint: (from, to) => `Pista: de ${from} a ${to}`,
  redo: 'Rehacer',
  putAside: 'Ocultar',
  showResult: 'Ver resultado',
  askNewGame: '¿Dejar la partida?',
  confirmNewGame: 'Reiniciar',
  keepPlaying: 'Seguir',
  bringBack: 'Recuperar',
  blocked: 'No hay camino libre a esa casilla',
  waiting: 'Esperando respuesta…',
  notPlayed: 'Esa jugada no se ha hecho',
  wiped: 'Se ha vaciado el tablero',
  colorAdded: 'Hay un color más',
  aboutMovesLeft: 'Al acabarse las jugadas, el tablero se vacía y empieza el siguiente nivel',
  aboutNext: 'Estas bolas salen tras una jugada que no elimina nada',
  aboutComing: 'Las bolas pequeñas del tablero indican dónde',
  pass: 'Pasar',
  passed: 'Has pasado',
  goal: 'Meta',
  turnsLeft: 'Quedan',
  time: 'Tiempo',
  hurry: 'Queda poco tiempo',
  emptied: '¡Tablero vacío!',
  goalReached: 'Meta alcanzada',
  pause: 'Pausa',
  resume: 'Continuar',
  paused: 'En pausa',
  ended: (outcome) => endings[outcome],
  toClear: (count) => `Quita ${count}`,
  howToClear: (shape, count, diagonals) =>
    ({
      lines: `Alinea ${count} de un color, ${diagonals ? 'también' : 'no'} en diagonal.`,
      squares: 'Forma un cuadrado de 2×2 de un color.',
      blocks: `Une ${count} de un color por los lados, con cualquier forma.`,
    })[shape],
  howToWin: ({ score, color }) =>
    `Para ganar, ${score ? `consigue ${points(score)}` : color ? `elimina las bolas de color ${color}` : 'vacía el tablero'}.`,
  howToMove: 'Elige una bola y luego una casilla vacía a la que pueda rodar.',
  pointsPerBall: (each) => `Cada bola eliminada da ${points(each)}.`,
  pointsBySize: (steps) =>
    `Puntos: ${list(steps.map((step) => `${number(step.points)} por ${balls(step.balls)}`))}.`,
  aboutSpawn: (count) =>
    count ? `Una jugada que no elimina nada trae ${balls(count)} más.` : 'No salen bolas nuevas.',
  aboutTurnLimit: (turns) => `Tienes ${moves(turns)}.`,
  aboutClock: 'El reloj arranca con tu primera jugada.',
  aboutPass: 'Puedes pasar en vez de mover.',
  wall: 'muro',
  outside: 'fuera del tablero',
  stone: 'piedra',
  mark: 'marca',
  wild: 'comodín',
  hammer: 'Martillo',
  bomb: 'Bomba',
  broke: (count) => `${some(count, { one: 'piedra rota', other: 'piedras rotas' })}`,
  unmarked: (count) => `${some(count, { one: 'marca quitada', other: 'marcas quitadas' })}`,
  removed: (things) => `Se ha quitado: ${list(things)}`,
  willRemove: (things) => `Se quitará: ${list(things)}`,
  aimTool: 'Elige qué quitar',
  confirmTool: 'Pulsa otra vez para quitar',
  noTarget: 'Ahí no hay nada que quitar',
  toolsLeft: (tool, count) => `${tool}, tienes ${count}`,
  withheld: 'No disponible ahora',
  noRoom: 'El tablero está lleno',
  noMoves: 'Ninguna bola puede moverse',
  offerTool: 'Una herramienta puede salvar la partida',
  giveUp: 'Rendirse',
  winByMarks: 'Para ganar, elimina una bola en cada marca.',
  winByStones: 'Para ganar, rompe cada piedra: elimina una bola a su lado.',
  aboutWalls: 'Los muros cierran el paso.',
  aboutStones: 'Una piedra cierra el paso hasta que se elimina una bola a su lado.',
  aboutMarks: 'Una marca desaparece al eliminar una bola sobre ella.',
  aboutWilds: (every) =>
    `Una de cada ${every} bolas nuevas es un comodín y vale por cualquier color.`,
  aboutHammers: (count) =>
    `Tienes ${some(count, { one: 'martillo', other: 'martillos' })} para quitar una bola o una piedra.`,
  aboutBombs: (count) =>
    `Tienes ${some(count, { one: 'bomba', other: 'bombas' })} para vaciar 3×3 casillas.`,
}
export { es as default }

// Feminine, to agree with "bola".
const adjectives: Record<Color, [one: string, other: string]> = {
  green: ['verde', 'verdes'],
  blue: ['azul', 'azules'],
  orange: ['naranja', 'naranjas'],
  red: ['roja', 'rojas'],
  purple: ['morada', 'moradas'],
  cyan: ['celeste', 'celestes'],
  yellow: ['amarilla', 'amarillas'],
  silver: ['plateada', 'plateadas'],
}

const named = /* @__PURE__ */ ballNamer(es, (count, color, name) => {
  if (name) return `${balls(count)} «${name}»`
  const [one, other] = adjectives[color]
  return some(count, { one: `bola ${one}`, other: `bolas ${other}` })
})

const verbs: Record<Reason['type'], [does: string, done: string]> = {
  clears: ['Elimina', 'eliminado'],
  takesMarks: ['Quita', 'quitado'],
  breaksStones: ['Rompe', 'roto'],
  builds: ['Junta', 'juntado'],
  frees: ['Abre paso a', 'abierto paso a'],
  opens: ['Libera', 'liberado'],
  breaks: ['Deja atrás', 'dejado atrás'],
  blocks: ['Estorba a', 'estorbado a'],
  seals: ['Encierra', 'encerrado'],
}

const pieces = {
  takesMarks: { one: 'marca', other: 'marcas' },
  breaksStones: { one: 'piedra', other: 'piedras' },
}
const aims = {
  marks: ' Ese grupo puede quitar una marca.',
  stones: ' Ese grupo puede romper una piedra.',
}

function say(
  { type, cells, color, missing = 0, blocker, toward }: Reason,
  form: 0 | 1,
  names?: BallNames,
): string {
  const noun =
    type === 'takesMarks' || type === 'breaksStones'
      ? pieces[type]
      : { one: 'casilla', other: 'casillas' }
  const things = color ? named({ cells, color }, names) : some(cells.length, noun)
  const toGo = type === 'builds' ? `, a falta de ${missing}` : ''
  const inTheWay = blocker === undefined ? '' : ', pero aún estorba una bola'
  return `${verbs[type][form]} ${things}${toGo}${inTheWay}.${toward ? aims[toward] : ''}`
}

const chance = ({ best, played }: Odds): string =>
  `${percent(best)}, frente al ${percent(played)} tras tu jugada`

/** The coach's sentences in Spanish, model-translated. */
export const coach: CoachLanguage = {
  does: (reason, names) => say(reason, 0, names),
  did: (reason, names) => `Has ${say(reason, 1, names)}`,
  wouldHave: (move, reason, names) => `${move} habría ${say(reason, 1, names)}`,
  youPlayed: (move) => `Has jugado ${move}.`,
  findsSafer: (move) => `El entrenador ve más segura ${move}.`,
  findsBetter: (move) => `El entrenador prefiere ${move}.`,
  noReason: 'Aún no forma nada, pero no se ve una jugada mejor.',
  pass: 'El entrenador pasaría.',
  failed: 'El entrenador no tiene pistas ahora.',
  verdicts: { best: 'Óptima', good: 'Buena', slip: 'Desliz', blunder: 'Error' },
  causes: {
    cleared: (clear, names) => `Has eliminado ${named(clear, names)} por ${points(clear.points)}.`,
    wouldClear: (move, clear, names) =>
      `${move} habría eliminado ${named(clear, names)} por ${points(clear.points)}.`,
    setsUp: (clear, names) => `Después podrás eliminar ${named(clear, names)}.`,
    setUp: (clear, names) => `Has preparado ${named(clear, names)}.`,
    wouldSetUp: (move, next, clear, names) =>
      `${move} habría preparado ${named(clear, names)}: luego ${next} da ${points(clear.points)}.`,
    odds: (move, odds) =>
      `Tras ${move}, la probabilidad de eliminar enseguida es del ${chance(odds)}.`,
    outlook: (move, odds) =>
      `Tras ${move}, la probabilidad de preparar un grupo enseguida es del ${chance(odds)}.`,
    couldWait: 'Eso podía esperar.',
    wouldWin: (move) => `${move} habría asegurado la victoria.`,
    nearlyEqual: (move) => `Es casi tan buena como ${move}, la del entrenador.`,
    unsolvable: 'Desde aquí no se llega a la meta. Deshaz una jugada.',
    givesRoom: 'Lleva la bola adonde un grupo tiene más sitio para crecer.',
  },
}

/** The replay's words with the board's, in Spanish, model-translated. */
export const replay: Required<LinesReplayMessages> = /* @__PURE__ */ Object.assign({}, es, {
  replay: 'Repetición',
  play: 'Reproducir',
  pause: 'Pausa',
  stepBack: 'Jugada anterior',
  stepForward: 'Jugada siguiente',
  turn: 'Jugada',
  speed: 'Velocidad',
})

/** The scoreboard's words in Spanish, model-translated. */
export const scoreboard: LinesScoreboardMessages = {
  locale: 'es',
  rank: 'Puesto',
  name: 'Nombre',
  score: 'Puntos',
  turns: 'Jugadas',
  date: 'Fecha',
  action: 'Acciones',
  you: 'Tú',
  thisGame: 'En curso',
  assisted: 'Con deshacer o pistas',
  empty: 'Termina una partida y aparecerá aquí.',
  failed: 'Ahora no se pueden leer las puntuaciones guardadas.',
}
