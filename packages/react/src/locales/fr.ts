import type { Color } from '@lines/core'
import type { BallNames, CoachLanguage, Odds, Reason } from '../coach/messages.js'
import type { LinesMessages } from '../messages.js'
import type { LinesReplayMessages } from '../replay/messages.js'
import type { LinesScoreboardMessages } from '../scoreboard/messages.js'
import { ballNamer } from './balls.js'
import { formatOf, type Format } from './format.js'

/** How French writes numbers, lists and plurals. */
export const format: Format = formatOf('fr')
const { list, number, percent, some } = format

const points = (count: number): string => some(count, { one: 'point', other: 'points' })
const balls = (count: number): string => some(count, { one: 'bille', other: 'billes' })
const moves = (count: number): string => some(count, { one: 'coup', other: 'coups' })

const endings = {
  goal: 'Gagné\u00a0!',
  full: 'Partie terminée',
  stuck: 'Trop peu de billes',
  turns: 'Coups épuisés',
  time: 'Temps écoulé',
}

/** The board's words in French, model-translated. */
const fr: Required<LinesMessages> = {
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
  newGame: 'Nouvelle',
  gameOver: 'Partie terminée',
  playAgain: 'Rejouer',
  board: 'Plateau de Lines',
  empty: 'vide',
  unreachable: 'inaccessible',
  highlightGood: 'marquée comme bonne',
  highlightBad: 'marquée comme mauvaise',
  highlightNeutral: 'marquée',
  number,
  result: (score, turns) => `${points(score)} en ${moves(turns)}`,
  levelUp: (level) => `Niveau ${level}`,
  coming: (color) => `${color} à venir`,
  moved: (color, from, to) => `Coup joué\u00a0: ${color} de ${from} à ${to}`,
  cleared: (count, color, won) => `Groupe éliminé\u00a0: ${color}, ${balls(count)}, ${points(won)}`,
  ballAt: (color, cell) => `${color} en ${cell}`,
  spawned: (placed) => `Nouvelles billes\u00a0: ${list(placed)}`,
  spawnedMany: (count) => `${count} nouvelles billes`,
  atTurn: (turn) => `Coup ${number(turn)}`,
  scoreIs: (score) => `Score\u00a0: ${number(score)}`,
  refused: (from, to) => `Aucun chemin de ${from} à ${to}`,
  hint: (from, to) => `Indice\u00a0: de ${from} à ${to}`,
  redo: 'Rétablir',
  putAside: 'Masquer',
  showResult: 'Voir le résultat',
  askNewGame: 'Quitter la partie\u00a0?',
  confirmNewGame: 'Quitter',
  keepPlaying: 'Continuer',
  bringBack: 'Récupérer',
  blocked: 'Aucun chemin libre vers cette case',
  waiting: 'En attente d’une réponse…',
  notPlayed: 'Ce coup n’a pas été joué',
  wiped: 'Le plateau a été vidé',
  colorAdded: 'Une couleur s’ajoute',
  aboutMovesLeft:
    'Quand il ne reste plus de coups, le plateau est vidé et le niveau suivant commence',
  aboutNext: 'Ces billes arrivent après un coup qui n’élimine rien',
  aboutComing: 'Les petites billes du plateau montrent où',
  pass: 'Passer',
  passed: 'Tour passé',
  goal: 'But',
  turnsLeft: 'Reste',
  time: 'Temps',
  hurry: 'Le temps presse',
  emptied: 'Plateau vidé\u00a0!',
  goalReached: 'But atteint',
  pause: 'Pause',
  resume: 'Reprendre',
  paused: 'En pause',
  ended: (outcome) => endings[outcome],
  toClear: (count) => `Encore ${count}`,
  howToClear: (shape, count, diagonals) =>
    ({
      lines: `Alignez ${count} billes d’une couleur, ${diagonals ? 'même' : 'pas'} en diagonale.`,
      squares: 'Formez un carré 2×2 d’une couleur.',
      blocks: `Accolez ${count} billes d’une couleur, en forme libre.`,
    })[shape],
  howToWin: ({ score, color }) =>
    `Pour gagner, ${score ? `marquez ${points(score)}` : color ? `éliminez la couleur «\u00a0${color}\u00a0»` : 'videz le plateau'}.`,
  howToMove: 'Choisissez une bille, puis une case vide où elle peut rouler.',
  pointsPerBall: (each) => `Chaque bille éliminée rapporte ${points(each)}.`,
  pointsBySize: (steps) =>
    `Points\u00a0: ${list(steps.map((step) => `${number(step.points)} pour ${balls(step.balls)}`))}.`,
  aboutSpawn: (count) =>
    count
      ? `Un coup qui n’élimine rien ajoute ${balls(count)}.`
      : 'Aucune nouvelle bille n’arrive.',
  aboutTurnLimit: (turns) => `Vous avez ${moves(turns)}.`,
  aboutClock: 'Le chrono démarre à votre premier coup.',
  aboutPass: 'Vous pouvez passer votre tour.',
  wall: 'mur',
  outside: 'hors du plateau',
  stone: 'pierre',
  mark: 'marque',
  wild: 'joker',
  hammer: 'Marteau',
  bomb: 'Bombe',
  broke: (count) => `${some(count, { one: 'pierre brisée', other: 'pierres brisées' })}`,
  unmarked: (count) => `${some(count, { one: 'marque effacée', other: 'marques effacées' })}`,
  removed: (things) => `Retiré\u00a0: ${list(things)}`,
  willRemove: (things) => `À retirer\u00a0: ${list(things)}`,
  aimTool: 'Choisissez quoi retirer',
  confirmTool: 'Appuyez encore pour retirer',
  noTarget: 'Rien à retirer ici',
  toolsLeft: (tool, count) => `${tool}, encore ${count}`,
  withheld: 'Indisponible pour le moment',
  noRoom: 'Le plateau est plein',
  noMoves: 'Aucune bille ne peut bouger',
  offerTool: 'Un outil peut sauver la partie',
  giveUp: 'Abandonner',
  winByMarks: 'Pour gagner, éliminez une bille sur chaque marque.',
  winByStones: 'Pour gagner, brisez chaque pierre\u00a0: éliminez une bille à côté.',
  aboutWalls: 'Les murs barrent le passage.',
  aboutStones: 'Une pierre barre le passage jusqu’à ce qu’une bille soit éliminée à côté.',
  aboutMarks: 'Une marque s’efface quand une bille y est éliminée.',
  aboutWilds: (every) =>
    `Une nouvelle bille sur ${every} est un joker, qui vaut toutes les couleurs.`,
  aboutHammers: (count) =>
    `Vous avez ${some(count, { one: 'marteau', other: 'marteaux' })} pour retirer une bille ou une pierre.`,
  aboutBombs: (count) =>
    `Vous avez ${some(count, { one: 'bombe', other: 'bombes' })} pour vider 3×3 cases.`,
}
export { fr as default }

// Feminine, to agree with "bille".
const adjectives: Record<Color, [one: string, other: string]> = {
  green: ['verte', 'vertes'],
  blue: ['bleue', 'bleues'],
  orange: ['orange', 'orange'],
  red: ['rouge', 'rouges'],
  purple: ['violette', 'violettes'],
  cyan: ['cyan', 'cyan'],
  yellow: ['jaune', 'jaunes'],
  silver: ['argentée', 'argentées'],
}

const named = /* @__PURE__ */ ballNamer(fr, (count, color, name) => {
  if (name) return `${balls(count)} «\u00a0${name}\u00a0»`
  const [one, other] = adjectives[color]
  return some(count, { one: `bille ${one}`, other: `billes ${other}` })
})

const verbs: Record<Reason['type'], [does: string, done: string]> = {
  clears: ['Élimine', 'éliminé'],
  takesMarks: ['Efface', 'effacé'],
  breaksStones: ['Brise', 'brisé'],
  builds: ['Réunit', 'réuni'],
  frees: ['Ouvre la voie à', 'ouvert la voie à'],
  opens: ['Libère', 'libéré'],
  breaks: ['Quitte', 'quitté'],
  blocks: ['Gêne', 'gêné'],
  seals: ['Enferme', 'enfermé'],
}

const pieces = {
  takesMarks: { one: 'marque', other: 'marques' },
  breaksStones: { one: 'pierre', other: 'pierres' },
}
const aims = {
  marks: ' Ce groupe peut effacer une marque.',
  stones: ' Ce groupe peut briser une pierre.',
}

function say(
  { type, cells, color, missing = 0, blocker, toward }: Reason,
  form: 0 | 1,
  names?: BallNames,
): string {
  const noun =
    type === 'takesMarks' || type === 'breaksStones'
      ? pieces[type]
      : { one: 'case', other: 'cases' }
  const things = color ? named({ cells, color }, names) : some(cells.length, noun)
  const toGo = type === 'builds' ? `, il en manque ${missing}` : ''
  const inTheWay = blocker === undefined ? '' : ', mais une bille gêne encore'
  return `${verbs[type][form]} ${things}${toGo}${inTheWay}.${toward ? aims[toward] : ''}`
}

const chance = ({ best, played }: Odds): string =>
  `${percent(best)}, contre ${percent(played)} après votre coup`

/** The coach's sentences in French, model-translated. */
export const coach: CoachLanguage = {
  does: (reason, names) => say(reason, 0, names),
  did: (reason, names) => `Vous avez ${say(reason, 1, names)}`,
  wouldHave: (move, reason, names) => `${move} aurait ${say(reason, 1, names)}`,
  youPlayed: (move) => `Vous avez joué ${move}.`,
  findsSafer: (move) => `Le coach trouve ${move} plus sûr.`,
  findsBetter: (move) => `Le coach préfère ${move}.`,
  noReason: 'Ce coup ne construit rien encore, mais aucun ne semble meilleur.',
  pass: 'Le coach passerait son tour.',
  failed: 'Le coach n’a pas d’indice pour l’instant.',
  verdicts: { best: 'Idéal', good: 'Bon', slip: 'Imprécision', blunder: 'Gaffe' },
  causes: {
    cleared: (clear, names) =>
      `Vous avez éliminé ${named(clear, names)} pour ${points(clear.points)}.`,
    wouldClear: (move, clear, names) =>
      `${move} aurait éliminé ${named(clear, names)} pour ${points(clear.points)}.`,
    setsUp: (clear, names) => `Prépare ${named(clear, names)}, à éliminer au prochain coup.`,
    setUp: (clear, names) => `Vous avez préparé ${named(clear, names)}.`,
    wouldSetUp: (move, next, clear, names) =>
      `${move} aurait préparé ${named(clear, names)}\u00a0: ${next} rapporte alors ${points(clear.points)}.`,
    odds: (move, odds) =>
      `Après ${move}, les chances d’éliminer au coup suivant sont de ${chance(odds)}.`,
    outlook: (move, odds) =>
      `Après ${move}, les chances de préparer un groupe au coup suivant sont de ${chance(odds)}.`,
    couldWait: 'Cela pouvait attendre.',
    wouldWin: (move) => `${move} aurait assuré la victoire.`,
    nearlyEqual: (move) => `C’est presque aussi bon que ${move}, le coup du coach.`,
    unsolvable: 'Le but est hors d’atteinte d’ici. Annulez un coup.',
    givesRoom: 'Amène la bille là où un groupe a plus de place.',
  },
}

/** The replay's words with the board's, in French, model-translated. */
export const replay: Required<LinesReplayMessages> = /* @__PURE__ */ Object.assign({}, fr, {
  replay: 'Relecture',
  play: 'Lire',
  pause: 'Pause',
  stepBack: 'Coup précédent',
  stepForward: 'Coup suivant',
  turn: 'Coup',
  speed: 'Vitesse',
})

/** The scoreboard's words in French, model-translated. */
export const scoreboard: LinesScoreboardMessages = {
  locale: 'fr',
  rank: 'Rang',
  name: 'Nom',
  score: 'Score',
  turns: 'Coups',
  date: 'Date',
  action: 'Actions',
  you: 'Vous',
  thisGame: 'En cours',
  assisted: 'Avec annulation ou indice',
  empty: 'Terminez une partie, et elle figurera ici.',
  failed: 'Les scores enregistrés sont illisibles pour l’instant.',
}
