import type { BallNames, CoachLanguage, Odds, Reason } from '../coach/messages.js'
import type { LinesMessages } from '../messages.js'
import type { LinesReplayMessages } from '../replay/messages.js'
import type { LinesScoreboardMessages } from '../scoreboard/messages.js'
import { ballNamer } from './balls.js'
import { formatOf, type Format } from './format.js'

/** How Japanese writes numbers, lists and plurals. */
export const format: Format = formatOf('ja')
const { list, number, percent } = format

const endings = {
  goal: 'クリア！',
  full: 'ゲームオーバー',
  stuck: 'ボールが足りません',
  turns: '手数切れ',
  time: '時間切れ',
}

/** The board's words in Japanese, model-translated. */
const ja: Required<LinesMessages> = {
  green: '緑',
  blue: '青',
  orange: 'オレンジ',
  red: '赤',
  purple: '紫',
  cyan: '水色',
  yellow: '黄色',
  silver: '銀色',
  score: 'スコア',
  best: 'ベスト',
  next: '次',
  level: 'レベル',
  movesLeft: '残り手数',
  undo: '戻す',
  newGame: '最初から',
  gameOver: 'ゲームオーバー',
  playAgain: 'もう一度',
  board: 'Linesの盤面',
  empty: '空き',
  unreachable: '移動不可',
  highlightGood: '良い印つき',
  highlightBad: '悪い印つき',
  highlightNeutral: '印つき',
  number,
  result: (score, turns) => `${number(turns)}手で${number(score)}点`,
  levelUp: (level) => `レベル${level}`,
  coming: (color) => `次に${color}が出現`,
  moved: (color, from, to) => `${color}を${from}から${to}へ移動`,
  cleared: (count, color, points) => `${color}を${count}個消して${number(points)}点`,
  ballAt: (color, cell) => `${cell}に${color}`,
  spawned: (balls) => `出現：${list(balls)}`,
  spawnedMany: (count) => `ボールが${count}個出現`,
  atTurn: (turn) => `${number(turn)}手目`,
  scoreIs: (score) => `スコア${number(score)}`,
  refused: (from, to) => `${from}から${to}への道がありません`,
  hint: (from, to) => `ヒント：${from}から${to}へ`,
  redo: '進める',
  putAside: '閉じる',
  showResult: '結果を見る',
  askNewGame: 'ゲームをやめますか？',
  confirmNewGame: 'やめる',
  keepPlaying: '続ける',
  bringBack: '前のゲーム',
  blocked: 'そのマスへの道がありません',
  waiting: '応答を待っています…',
  notPlayed: 'その手は反映されませんでした',
  wiped: '盤面がリセットされました',
  colorAdded: '色が1つ増えました',
  aboutMovesLeft: '手数がなくなると盤面がリセットされ、次のレベルが始まります',
  aboutNext: '何も消せなかった手のあとに、このボールが出ます',
  aboutComing: '盤上の小さなボールが出る場所です',
  pass: 'パス',
  passed: 'パスしました',
  goal: '目標',
  turnsLeft: '残り手数',
  time: '時間',
  hurry: 'まもなく時間切れです',
  emptied: '全消し！',
  goalReached: '目標達成',
  pause: '一時停止',
  resume: '再開',
  paused: '一時停止中',
  ended: (outcome) => endings[outcome],
  toClear: (count) => `あと${count}個`,
  howToClear: (shape, count, diagonals) =>
    ({
      lines: `同じ色を${diagonals ? '縦・横・斜め' : '縦か横'}に${count}個並べます。`,
      squares: '同じ色で2×2の正方形を作ります。',
      blocks: `同じ色を上下左右に${count}個つなげます。形は自由です。`,
    })[shape],
  howToWin: ({ score, color }) =>
    `${score ? `${number(score)}点取れば` : color ? `${color}をすべて消せば` : '全部消せば'}クリアです。`,
  howToMove: 'ボールを選び、転がって行ける空きマスを選びます。',
  pointsPerBall: (points) => `消したボール1個につき${number(points)}点です。`,
  pointsBySize: (steps) =>
    `得点：${list(steps.map(({ balls, points }) => `${balls}個で${number(points)}点`))}。`,
  aboutSpawn: (count) =>
    count ? `何も消せないと、ボールが${count}個増えます。` : '新しいボールは出ません。',
  aboutTurnLimit: (turns) => `手数は${number(turns)}手までです。`,
  aboutClock: '最初の一手で時計が動き出します。',
  aboutPass: '動かさずにパスもできます。',
  wall: '壁',
  outside: '盤の外',
  stone: '石',
  mark: 'マーク',
  wild: 'ワイルド',
  hammer: 'ハンマー',
  bomb: '爆弾',
  broke: (count) => `石を${count}個壊しました`,
  unmarked: (count) => `マークを${count}個消しました`,
  removed: (things) => `${list(things)}を取り除きました`,
  willRemove: (things) => `${list(things)}を取り除きます`,
  aimTool: '取り除くものを選んでください',
  confirmTool: 'もう一度押すと取り除きます',
  noTarget: 'そこには取り除くものがありません',
  toolsLeft: (tool, count) => `${tool}、残り${count}個`,
  withheld: '今は使えません',
  noRoom: '盤がいっぱいです',
  noMoves: '動かせるボールがありません',
  offerTool: '道具を使えば続けられます',
  giveUp: 'あきらめる',
  winByMarks: 'すべてのマークの上でボールを消せばクリアです。',
  winByStones: '隣でボールを消して、石をすべて壊せばクリアです。',
  aboutWalls: '壁は通れません。',
  aboutStones: '石は、隣でボールを消すまで通れません。',
  aboutMarks: 'マークは、その上でボールを消すと消えます。',
  aboutWilds: (every) => `新しいボールは${every}個に1個がワイルドで、どの色にもなります。`,
  aboutHammers: (count) => `ボールか石を1つ取り除くハンマーが${count}個あります。`,
  aboutBombs: (count) => `3×3マスを空にする爆弾が${count}個あります。`,
}
export { ja as default }

// Each is a stem, which takes a polite ending.
const verbs: Record<Reason['type'], [does: string, could: string]> = {
  clears: ['を消し', 'を消せ'],
  takesMarks: ['を消し', 'を消せ'],
  breaksStones: ['を壊し', 'を壊せ'],
  builds: ['をそろえ', 'をそろえられ'],
  frees: ['の道を空け', 'の道を空けられ'],
  opens: ['を開放し', 'を開放でき'],
  breaks: ['から離れ', 'から離れられ'],
  blocks: ['の邪魔をし', 'の邪魔ができ'],
  seals: ['をふさぎ', 'をふさげ'],
}

const named = /* @__PURE__ */ ballNamer(ja, (count, color, name = ja[color]) => `${name}${count}個`)

const pieces = { takesMarks: '個のマーク', breaksStones: '個の石' }
const aims = { marks: 'そろえばマークを消せます。', stones: 'そろえば石を壊せます。' }

function say(
  { type, cells, color, missing = 0, blocker, toward }: Reason,
  form: 0 | 1,
  ending: string,
  names?: BallNames,
): string {
  const noun = type === 'takesMarks' || type === 'breaksStones' ? pieces[type] : 'マス'
  const things = color ? named({ cells, color }, names) : `${cells.length}${noun}`
  const toGo = type === 'builds' ? `あと${missing}個です。` : ''
  const inTheWay = blocker === undefined ? '' : 'まだ1個が邪魔をしています。'
  return `${things}${verbs[type][form]}${ending}。${toGo}${inTheWay}${toward ? aims[toward] : ''}`
}

const chance = ({ best, played }: Odds): string =>
  `${percent(best)}、あなたの手では${percent(played)}です`

/** The coach's sentences in Japanese, model-translated. */
export const coach: CoachLanguage = {
  does: (reason, names) => say(reason, 0, 'ます', names),
  did: (reason, names) => say(reason, 0, 'ました', names),
  wouldHave: (move, reason, names) => `${move}なら${say(reason, 1, 'ました', names)}`,
  youPlayed: (move) => `あなたの手は${move}でした。`,
  findsSafer: (move) => `コーチは${move}のほうが安全と見ています。`,
  findsBetter: (move) => `コーチは${move}のほうが良いと見ています。`,
  noReason: 'まだ形にはなりませんが、これより良い手は見当たりません。',
  pass: 'コーチならパスします。',
  failed: '今はヒントを出せません。',
  verdicts: { best: 'コーチの手', good: '好手', slip: '疑問手', blunder: '悪手' },
  causes: {
    cleared: (clear, names) =>
      `${named(clear, names)}を消して${number(clear.points)}点取りました。`,
    wouldClear: (move, clear, names) =>
      `${move}なら${named(clear, names)}を消して${number(clear.points)}点でした。`,
    setsUp: (clear, names) => `次の手で${named(clear, names)}を消せるようにします。`,
    setUp: (clear, names) => `${named(clear, names)}を消す準備をしました。`,
    wouldSetUp: (move, next, clear, names) =>
      `${move}なら、続く${next}で${named(clear, names)}を消して${number(clear.points)}点でした。`,
    odds: (move, odds) => `次の手で消せる確率は、${move}なら${chance(odds)}。`,
    outlook: (move, odds) => `次の手で消す準備ができる確率は、${move}なら${chance(odds)}。`,
    couldWait: 'これは後回しにできました。',
    wouldWin: (move) => `${move}なら確実にクリアできました。`,
    nearlyEqual: (move) => `コーチの${move}とほぼ互角です。`,
    unsolvable: 'ここからは目標に届きません。一手戻しましょう。',
    givesRoom: 'もっと伸ばしやすい場所へボールを運びます。',
  },
}

/** The replay's words with the board's, in Japanese, model-translated. */
export const replay: Required<LinesReplayMessages> = /* @__PURE__ */ Object.assign({}, ja, {
  replay: 'リプレイ',
  play: '再生',
  pause: '一時停止',
  stepBack: '一手戻る',
  stepForward: '一手進む',
  turn: '手数',
  speed: '速さ',
})

/** The scoreboard's words in Japanese, model-translated. */
export const scoreboard: LinesScoreboardMessages = {
  locale: 'ja',
  rank: '順位',
  name: '名前',
  score: 'スコア',
  turns: '手数',
  date: '日付',
  action: '操作',
  you: 'あなた',
  thisGame: '今回',
  assisted: '「戻す」やヒントを使用',
  empty: 'ゲームを終えると、ここに載ります。',
  failed: '保存されたスコアを今は読み込めません。',
}
