import type { Color } from '@lines/core'
import type { BallNames, CoachLanguage, Odds, Reason } from '../coach/messages.js'
import type { LinesMessages } from '../messages.js'
import type { LinesReplayMessages } from '../replay/messages.js'
import type { LinesScoreboardMessages } from '../scoreboard/messages.js'
import { ballNamer } from './balls.js'
import { formatOf, type Format } from './format.js'

/** How Brazilian Portuguese writes numbers, lists and plurals. */
export const format: Format = formatOf('pt')
const { list, number, percent, some } = format

const points = (count: number): string => some(count, { one: 'ponto', other: 'pontos' })
const balls = (count: number): string => some(count, { one: 'bola', other: 'bolas' })
const moves = (count: number): string => some(count, { one: 'jogada', other: 'jogadas' })

const endings = {
  goal: 'Você venceu!',
  full: 'Fim de jogo',
  stuck: 'Faltam bolas',
  turns: 'Sem jogadas',
  time: 'Tempo esgotado',
}

/** The board's words in Brazilian Portuguese, model-translated. */
const pt: Required<LinesMessages> = {
  green: 'verde',
  blue: 'azul',
  orange: 'laranja',
  red: 'vermelho',
  purple: 'roxo',
  cyan: 'ciano',
  yellow: 'amarelo',
  silver: 'prata',
  score: 'Pontos',
  best: 'Recorde',
  next: 'Próximas',
  level: 'Nível',
  movesLeft: 'Jogadas',
  undo: 'Desfazer',
  newGame: 'Novo',
  gameOver: 'Fim de jogo',
  playAgain: 'De novo',
  board: 'Tabuleiro de Lines',
  empty: 'vazia',
  unreachable: 'inacessível',
  highlightGood: 'marcada como boa',
  highlightBad: 'marcada como ruim',
  highlightNeutral: 'marcada',
  number,
  result: (score, turns) => `${points(score)} em ${moves(turns)}`,
  levelUp: (level) => `Nível ${level}`,
  coming: (color) => `${color} a seguir`,
  moved: (color, from, to) => `Jogada: ${color} de ${from} para ${to}`,
  cleared: (count, color, won) => `Grupo eliminado: ${color}, ${balls(count)}, ${points(won)}`,
  ballAt: (color, cell) => `${color} em ${cell}`,
  spawned: (placed) => `Bolas novas: ${list(placed)}`,
  spawnedMany: (count) => `${count} bolas novas`,
  atTurn: (turn) => `Jogada ${number(turn)}`,
  scoreIs: (score) => `Pontos: ${number(score)}`,
  refused: (from, to) => `Não há caminho de ${from} para ${to}`,
  hint: (from, to) => `Dica: de ${from} para ${to}`,
  redo: 'Refazer',
  putAside: 'Ocultar',
  showResult: 'Ver resultado',
  askNewGame: 'Encerrar o jogo?',
  confirmNewGame: 'Recomeçar',
  keepPlaying: 'Continuar',
  bringBack: 'Recuperar',
  blocked: 'Não há caminho livre até essa casa',
  waiting: 'Aguardando resposta…',
  notPlayed: 'Essa jogada não foi feita',
  wiped: 'O tabuleiro foi limpo',
  colorAdded: 'Entrou mais uma cor',
  aboutMovesLeft: 'Quando as jogadas acabam, o tabuleiro é limpo e começa o próximo nível',
  aboutNext: 'Estas bolas chegam após uma jogada que não elimina nada',
  aboutComing: 'As bolas pequenas no tabuleiro mostram onde',
  pass: 'Passar',
  passed: 'Passou a vez',
  goal: 'Meta',
  turnsLeft: 'Restam',
  time: 'Tempo',
  hurry: 'O tempo está acabando',
  emptied: 'Tabuleiro limpo!',
  goalReached: 'Meta alcançada',
  pause: 'Pausar',
  resume: 'Retomar',
  paused: 'Em pausa',
  ended: (outcome) => endings[outcome],
  toClear: (count) => `Tire ${count}`,
  howToClear: (shape, count, diagonals) =>
    ({
      lines: `Alinhe ${count} da mesma cor. Diagonais ${diagonals ? '' : 'não '}valem.`,
      squares: 'Forme um quadrado 2×2 de uma cor.',
      blocks: `Junte ${count} da mesma cor lado a lado, em qualquer forma.`,
    })[shape],
  howToWin: ({ score, color }) =>
    `Para vencer, ${score ? `faça ${points(score)}` : color ? `elimine todo o ${color}` : 'limpe o tabuleiro'}.`,
  howToMove: 'Escolha uma bola e depois uma casa vazia até onde ela possa rolar.',
  pointsPerBall: (each) => `Cada bola eliminada vale ${points(each)}.`,
  pointsBySize: (steps) =>
    `Pontos: ${list(steps.map((step) => `${number(step.points)} por ${balls(step.balls)}`))}.`,
  aboutSpawn: (count) =>
    count
      ? `Uma jogada que não elimina nada traz mais ${balls(count)}.`
      : 'Não chegam bolas novas.',
  aboutTurnLimit: (turns) => `Você tem ${moves(turns)}.`,
  aboutClock: 'O relógio começa na sua primeira jogada.',
  aboutPass: 'Você pode passar a vez.',
  wall: 'parede',
  outside: 'fora do tabuleiro',
  stone: 'pedra',
  mark: 'marca',
  wild: 'curinga',
  hammer: 'Martelo',
  bomb: 'Bomba',
  broke: (count) => `${some(count, { one: 'pedra quebrada', other: 'pedras quebradas' })}`,
  unmarked: (count) => `${some(count, { one: 'marca removida', other: 'marcas removidas' })}`,
  removed: (things) => `Removido: ${list(things)}`,
  willRemove: (things) => `Vai remover: ${list(things)}`,
  aimTool: 'Escolha o que remover',
  confirmTool: 'Pressione de novo para remover',
  noTarget: 'Não há nada para remover aí',
  toolsLeft: (tool, count) => `${tool}, você tem ${count}`,
  withheld: 'Indisponível agora',
  noRoom: 'O tabuleiro está cheio',
  noMoves: 'Nenhuma bola pode se mover',
  offerTool: 'Uma ferramenta pode salvar o jogo',
  giveUp: 'Desistir',
  winByMarks: 'Para vencer, elimine uma bola em cada marca.',
  winByStones: 'Para vencer, quebre cada pedra: elimine uma bola ao lado dela.',
  aboutWalls: 'As paredes bloqueiam o caminho.',
  aboutStones: 'Uma pedra bloqueia o caminho até uma bola ser eliminada ao lado dela.',
  aboutMarks: 'Uma marca some quando uma bola é eliminada sobre ela.',
  aboutWilds: (every) => `Uma em cada ${every} bolas novas é um curinga e vale por qualquer cor.`,
  aboutHammers: (count) =>
    `Você tem ${some(count, { one: 'martelo', other: 'martelos' })} para remover uma bola ou uma pedra.`,
  aboutBombs: (count) =>
    `Você tem ${some(count, { one: 'bomba', other: 'bombas' })} para esvaziar 3×3 casas.`,
}
export { pt as default }

// Feminine, to agree with "bola".
const adjectives: Record<Color, [one: string, other: string]> = {
  green: ['verde', 'verdes'],
  blue: ['azul', 'azuis'],
  orange: ['laranja', 'laranja'],
  red: ['vermelha', 'vermelhas'],
  purple: ['roxa', 'roxas'],
  cyan: ['ciano', 'ciano'],
  yellow: ['amarela', 'amarelas'],
  silver: ['prateada', 'prateadas'],
}

const named = /* @__PURE__ */ ballNamer(pt, (count, color, name) => {
  if (name) return `${balls(count)} “${name}”`
  const [one, other] = adjectives[color]
  return some(count, { one: `bola ${one}`, other: `bolas ${other}` })
})

const verbs: Record<Reason['type'], [does: string, did: string, would: string]> = {
  clears: ['Elimina', 'eliminou', 'eliminaria'],
  takesMarks: ['Remove', 'removeu', 'removeria'],
  breaksStones: ['Quebra', 'quebrou', 'quebraria'],
  builds: ['Junta', 'juntou', 'juntaria'],
  frees: ['Abre caminho para', 'abriu caminho para', 'abriria caminho para'],
  opens: ['Libera', 'liberou', 'liberaria'],
  breaks: ['Abandona', 'abandonou', 'abandonaria'],
  blocks: ['Atrapalha', 'atrapalhou', 'atrapalharia'],
  seals: ['Isola', 'isolou', 'isolaria'],
}

const pieces = {
  takesMarks: { one: 'marca', other: 'marcas' },
  breaksStones: { one: 'pedra', other: 'pedras' },
}
const aims = {
  marks: ' Esse grupo pode remover uma marca.',
  stones: ' Esse grupo pode quebrar uma pedra.',
}

function say(
  { type, cells, color, missing = 0, blocker, toward }: Reason,
  form: 0 | 1 | 2,
  names?: BallNames,
): string {
  const noun =
    type === 'takesMarks' || type === 'breaksStones'
      ? pieces[type]
      : { one: 'casa', other: 'casas' }
  const things = color ? named({ cells, color }, names) : some(cells.length, noun)
  const toGo = type === 'builds' ? `, faltando ${missing}` : ''
  const inTheWay = blocker === undefined ? '' : ', mas uma bola ainda atrapalha'
  return `${verbs[type][form]} ${things}${toGo}${inTheWay}.${toward ? aims[toward] : ''}`
}

const chance = ({ best, played }: Odds): string =>
  `${percent(best)}, contra ${percent(played)} após a sua jogada`

/** The coach's sentences in Brazilian Portuguese, model-translated. */
export const coach: CoachLanguage = {
  does: (reason, names) => say(reason, 0, names),
  did: (reason, names) => `Você ${say(reason, 1, names)}`,
  wouldHave: (move, reason, names) => `${move} ${say(reason, 2, names)}`,
  youPlayed: (move) => `Você jogou ${move}.`,
  findsSafer: (move) => `O treinador acha ${move} mais segura.`,
  findsBetter: (move) => `O treinador prefere ${move}.`,
  noReason: 'Ainda não forma nada, mas nenhuma jogada parece melhor.',
  pass: 'O treinador passaria a vez.',
  failed: 'O treinador está sem dicas agora.',
  verdicts: { best: 'Ideal', good: 'Boa', slip: 'Deslize', blunder: 'Erro' },
  causes: {
    cleared: (clear, names) =>
      `Você eliminou ${named(clear, names)} e fez ${points(clear.points)}.`,
    wouldClear: (move, clear, names) =>
      `${move} eliminaria ${named(clear, names)} e faria ${points(clear.points)}.`,
    setsUp: (clear, names) => `Prepara ${named(clear, names)}, para eliminar em seguida.`,
    setUp: (clear, names) => `Você preparou ${named(clear, names)}.`,
    wouldSetUp: (move, next, clear, names) =>
      `${move} prepararia ${named(clear, names)}: depois, ${next} faz ${points(clear.points)}.`,
    odds: (move, odds) => `Após ${move}, a chance de eliminar em seguida é de ${chance(odds)}.`,
    outlook: (move, odds) =>
      `Após ${move}, a chance de preparar um grupo em seguida é de ${chance(odds)}.`,
    couldWait: 'Isso podia esperar.',
    wouldWin: (move) => `${move} garantiria a vitória.`,
    nearlyEqual: (move) => `É quase tão boa quanto ${move}, a do treinador.`,
    unsolvable: 'Daqui não dá para chegar à meta. Desfaça uma jogada.',
    givesRoom: 'Leva a bola para onde um grupo tem mais espaço.',
  },
}

/** The replay's words with the board's, in Brazilian Portuguese, model-translated. */
export const replay: Required<LinesReplayMessages> = /* @__PURE__ */ Object.assign({}, pt, {
  replay: 'Reprise',
  play: 'Reproduzir',
  pause: 'Pausar',
  stepBack: 'Jogada anterior',
  stepForward: 'Próxima jogada',
  turn: 'Jogada',
  speed: 'Velocidade',
})

/** The scoreboard's words in Brazilian Portuguese, model-translated. */
export const scoreboard: LinesScoreboardMessages = {
  locale: 'pt',
  rank: 'Posição',
  name: 'Nome',
  score: 'Pontos',
  turns: 'Jogadas',
  date: 'Data',
  action: 'Ações',
  you: 'Você',
  thisGame: 'Este jogo',
  assisted: 'Com desfazer ou dica',
  empty: 'Termine um jogo e ele aparecerá aqui.',
  failed: 'Não é possível ler as pontuações salvas agora.',
}
