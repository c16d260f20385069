import type { Color } from '@lines/core'
import type { BallNames, CoachLanguage, Odds, Reason } from '../coach/messages.js'
import type { LinesMessages } from '../messages.js'
import type { LinesReplayMessages } from '../replay/messages.js'
import type { LinesScoreboardMessages } from '../scoreboard/messages.js'
import { ballNamer } from './balls.js'
import { formatOf, type Format } from './format.js'

/** How German writes numbers, lists and plurals. */
export const format: Format = formatOf('de')
const { list, number, percent, some } = format

const points = (count: number): string => some(count, { one: 'Punkt', other: 'Punkte' })
const balls = (count: number): string => some(count, { one: 'Kugel', other: 'Kugeln' })

const endings = {
  goal: 'Gewonnen!',
  full: 'Spiel vorbei',
  stuck: 'Zu wenige Kugeln',
  turns: 'Kein Zug mehr',
  time: 'Die Zeit ist um',
}

/** The board's words in German, model-translated. */
const de: Required<LinesMessages> = {
  green: 'Grün',
  blue: 'Blau',
  orange: 'Orange',
  red: 'Rot',
  purple: 'Violett',
  cyan: 'Hellblau',
  yellow: 'Gelb',
  silver: 'Silber',
  score: 'Punkte',
  best: 'Rekord',
  next: 'Nächste',
  level: 'Level',
  movesLeft: 'Züge',
  undo: 'Zurück',
  newGame: 'Neu',
  gameOver: 'Spiel vorbei',
  playAgain: 'Noch mal',
  board: 'Lines-Spielbrett',
  empty: 'leer',
  unreachable: 'nicht erreichbar',
  highlightGood: 'als gut markiert',
  highlightBad: 'als schlecht markiert',
  highlightNeutral: 'markiert',
  number,
  result: (score, turns) => `${points(score)} in ${some(turns, { one: 'Zug', other: 'Zügen' })}`,
  levelUp: (level) => `Level ${level}`,
  coming: (color) => `als Nächstes ${color}`,
  moved: (color, from, to) => `${color} von ${from} nach ${to} gezogen`,
  cleared: (count, color, won) => `${count}-mal ${color} abgeräumt, ${points(won)}`,
  ballAt: (color, cell) => `${color} auf ${cell}`,
  spawned: (placed) => `Neu: ${list(placed)}`,
  spawnedMany: (count) => `${count} neue Kugeln`,
  atTurn: (turn) => `Zug ${number(turn)}`,
  scoreIs: (score) => `Punktestand ${number(score)}`,
  refused: (from, to) => `Kein Weg von ${from} nach ${to}`,
  hint: (from, to) => `Tipp: von ${from} nach ${to}`,
  redo: 'Vor',
  putAside: 'Ausblenden',
  showResult: 'Ergebnis',
  askNewGame: 'Spiel beenden?',
  confirmNewGame: 'Neu starten',
  keepPlaying: 'Weiterspielen',
  bringBack: 'Zurückholen',
  blocked: 'Kein freier Weg zu diesem Feld',
  waiting: 'Warten auf Antwort…',
  notPlayed: 'Dieser Zug wurde nicht gespielt',
  wiped: 'Das Brett wurde geleert',
  colorAdded: 'Eine Farbe kam hinzu',
  aboutMovesLeft:
    'Sind die Züge aufgebraucht, wird das Brett geleert und das nächste Level beginnt',
  aboutNext: 'Diese Kugeln kommen nach einem Zug, der nichts abräumt',
  aboutComing: 'Die kleinen Kugeln auf dem Brett zeigen, wo',
  pass: 'Passen',
  passed: 'Gepasst',
  goal: 'Ziel',
  turnsLeft: 'Restzüge',
  time: 'Zeit',
  hurry: 'Die Zeit wird knapp',
  emptied: 'Das Brett ist leer!',
  goalReached: 'Ziel erreicht',
  pause: 'Pause',
  resume: 'Weiter',
  paused: 'Pausiert',
  ended: (outcome) => endings[outcome],
  toClear: (count) => `Noch ${count}`,
  howToClear: (shape, count, diagonals) =>
    ({
      lines: `Bilde ${count}er-Reihen einer Farbe, ${diagonals ? 'auch' : 'nicht'} diagonal.`,
      squares: 'Bilde ein 2×2-Quadrat in einer Farbe.',
      blocks: `Lege ${count} einer Farbe Seite an Seite, in beliebiger Form.`,
    })[shape],
  howToWin: ({ score, color }) =>
    `${score ? `Hole ${points(score)}` : color ? `Räume ${color} ganz ab` : 'Leere das Brett'}, um zu gewinnen.`,
  howToMove: 'Wähle eine Kugel, dann ein freies Feld, zu dem sie rollen kann.',
  pointsPerBall: (each) => `Jede abgeräumte Kugel bringt ${points(each)}.`,
  pointsBySize: (steps) =>
    `Punkte: ${list(steps.map((step) => `${number(step.points)} für ${balls(step.balls)}`))}.`,
  aboutSpawn: (count) =>
    count
      ? `Ein Zug, der nichts abräumt, bringt ${some(count, { one: 'neue Kugel', other: 'neue Kugeln' })}.`
      : 'Es kommen keine neuen Kugeln.',
  aboutTurnLimit: (turns) => `Du hast ${some(turns, { one: 'Zug', other: 'Züge' })}.`,
  aboutClock: 'Die Uhr läuft ab deinem ersten Zug.',
  aboutPass: 'Du darfst passen, statt zu ziehen.',
  wall: 'Mauer',
  outside: 'außerhalb des Bretts',
  stone: 'Stein',
  mark: 'Zielfeld',
  wild: 'Joker',
  hammer: 'Hammer',
  bomb: 'Bombe',
  broke: (count) => `${some(count, { one: 'Stein', other: 'Steine' })} zerbrochen`,
  unmarked: (count) => `${some(count, { one: 'Zielfeld', other: 'Zielfelder' })} abgeräumt`,
  removed: (things) => `Entfernt: ${list(things)}`,
  willRemove: (things) => `Wird entfernt: ${list(things)}`,
  aimTool: 'Wähle, was weg soll',
  confirmTool: 'Zum Entfernen noch mal drücken',
  noTarget: 'Dort ist nichts zu entfernen',
  toolsLeft: (tool, count) => `${tool}, noch ${count}`,
  withheld: 'Gerade nicht verfügbar',
  noRoom: 'Das Brett ist voll',
  noMoves: 'Keine Kugel kann ziehen',
  offerTool: 'Ein Werkzeug kann das Spiel retten',
  giveUp: 'Aufgeben',
  winByMarks: 'Räume auf jedem Zielfeld eine Kugel ab, um zu gewinnen.',
  winByStones: 'Zerbrich alle Steine, um zu gewinnen: Räume daneben eine Kugel ab.',
  aboutWalls: 'Mauern versperren den Weg.',
  aboutStones: 'Ein Stein versperrt den Weg, bis daneben eine Kugel abgeräumt wird.',
  aboutMarks: 'Ein Zielfeld verschwindet, wenn darauf eine Kugel abgeräumt wird.',
  aboutWilds: (every) => `Jede ${every}. neue Kugel ist ein Joker und zählt als jede Farbe.`,
  aboutHammers: (count) =>
    `Du hast ${some(count, { one: 'Hammer', other: 'Hämmer' })}, um eine Kugel oder einen Stein zu entfernen.`,
  aboutBombs: (count) =>
    `Du hast ${some(count, { one: 'Bombe', other: 'Bomben' })}, um 3×3 Felder zu leeren.`,
}
export { de as default }

// The same for one ball and for many, in the accusative.
const adjectives: Record<Color, string> = {
  green: 'grüne',
  blue: 'blaue',
  orange: 'orange',
  red: 'rote',
  purple: 'violette',
  cyan: 'hellblaue',
  yellow: 'gelbe',
  silver: 'silberne',
}

const named = /* @__PURE__ */ ballNamer(de, (count, color, name) =>
  name
    ? `${balls(count)} „${name}“`
    : some(count, { one: `${adjectives[color]} Kugel`, other: `${adjectives[color]} Kugeln` }),
)

// Each takes the accusative.
const verbs: Record<Reason['type'], [does: string, done: string]> = {
  clears: ['Entfernt', 'entfernt'],
  takesMarks: ['Leert', 'geleert'],
  breaksStones: ['Zerbricht', 'zerbrochen'],
  builds: ['Vereint', 'vereint'],
  frees: ['Befreit', 'befreit'],
  opens: ['Öffnet', 'geöffnet'],
  breaks: ['Verlässt', 'verlassen'],
  blocks: ['Behindert', 'behindert'],
  seals: ['Versperrt', 'versperrt'],
}

const pieces = {
  takesMarks: { one: 'Zielfeld', other: 'Zielfelder' },
  breaksStones: { one: 'Stein', other: 'Steine' },
}
const aims = {
  marks: ' Diese Gruppe kann ein Zielfeld leeren.',
  stones: ' Diese Gruppe kann einen Stein zerbrechen.',
}

function say(
  { type, cells, color, missing = 0, blocker, toward }: Reason,
  names?: BallNames,
  subject?: string,
): string {
  const noun =
    type === 'takesMarks' || type === 'breaksStones'
      ? pieces[type]
      : { one: 'Feld', other: 'Felder' }
  const things = color ? named({ cells, color }, names) : some(cells.length, noun)
  const [does, done] = verbs[type]
  const toGo = type === 'builds' ? `, noch ${some(missing, { one: 'fehlt', other: 'fehlen' })}` : ''
  const inTheWay = blocker === undefined ? '' : ', aber eine Kugel ist noch im Weg'
  return `${subject ? `${subject} ${things} ${done}` : `${does} ${things}`}${toGo}${inTheWay}.${toward ? aims[toward] : ''}`
}

const chance = ({ best, played }: Odds): string =>
  `${percent(best)}, nach deinem Zug bei ${percent(played)}`

/** The coach's sentences in German, model-translated. */
export const coach: CoachLanguage = {
  does: (reason, names) => say(reason, names),
  did: (reason, names) => say(reason, names, 'Du hast'),
  wouldHave: (move, reason, names) => say(reason, names, `${move} hätte`),
  youPlayed: (move) => `Du hast ${move} gespielt.`,
  findsSafer: (move) => `Der Coach hält ${move} für sicherer.`,
  findsBetter: (move) => `Der Coach hält ${move} für besser.`,
  noReason: 'Das baut noch nichts auf, aber kein Zug sieht besser aus.',
  pass: 'Der Coach würde passen.',
  failed: 'Der Coach hat gerade keinen Tipp.',
  verdicts: { best: 'Top-Zug', good: 'Gut', slip: 'Ungenau', blunder: 'Patzer' },
  causes: {
    cleared: (clear, names) =>
      `Du hast ${named(clear, names)} für ${points(clear.points)} abgeräumt.`,
    wouldClear: (move, clear, names) =>
      `${move} hätte ${named(clear, names)} für ${points(clear.points)} abgeräumt.`,
    setsUp: (clear, names) => `Danach kannst du ${named(clear, names)} abräumen.`,
    setUp: (clear, names) => `Du hast ${named(clear, names)} zum Abräumen vorbereitet.`,
    wouldSetUp: (move, next, clear, names) =>
      `${move} hätte ${named(clear, names)} vorbereitet: Dann bringt ${next} ${points(clear.points)}.`,
    odds: (move, odds) => `Nach ${move} liegt die Chance, gleich abzuräumen, bei ${chance(odds)}.`,
    outlook: (move, odds) =>
      `Nach ${move} liegt die Chance, gleich eine Gruppe vorzubereiten, bei ${chance(odds)}.`,
    couldWait: 'Das hätte warten können.',
    wouldWin: (move) => `${move} hätte den Sieg gesichert.`,
    nearlyEqual: (move) => `Das ist etwa so gut wie ${move}, der Zug des Coachs.`,
    unsolvable: 'Von hier ist das Ziel nicht zu erreichen. Nimm einen Zug zurück.',
    givesRoom: 'Bringt die Kugel dorthin, wo eine Gruppe mehr Platz hat.',
  },
}

/** The replay's words with the board's, in German, model-translated. */
export const replay: Required<LinesReplayMessages> = /* @__PURE__ */ Object.assign({}, de, {
  replay: 'Wiedergabe',
  play: 'Abspielen',
  pause: 'Pause',
  stepBack: 'Zug zurück',
  stepForward: 'Zug vor',
  turn: 'Zug',
  speed: 'Tempo',
})

/** The scoreboard's words in German, model-translated. */
export const scoreboard: LinesScoreboardMessages = {
  locale: 'de',
  rank: 'Platz',
  name: 'Name',
  score: 'Punkte',
  turns: 'Züge',
  date: 'Datum',
  action: 'Aktionen',
  you: 'Du',
  thisGame: 'Jetzt',
  assisted: 'Mit Rücknahme oder Tipp',
  empty: 'Beende ein Spiel, dann steht es hier.',
  failed: 'Die gespeicherten Ergebnisse sind gerade nicht lesbar.',
}
