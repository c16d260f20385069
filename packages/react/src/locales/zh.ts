import type { BallNames, CoachLanguage, Odds, Reason } from '../coach/messages.js'
import type { LinesMessages } from '../messages.js'
import type { LinesReplayMessages } from '../replay/messages.js'
import type { LinesScoreboardMessages } from '../scoreboard/messages.js'
import { ballNamer } from './balls.js'
import { formatOf, type Format } from './format.js'

/** How Simplified Chinese writes numbers, lists and plurals. */
export const format: Format = formatOf('zh')
const { list, number, percent } = format

const endings = {
  goal: '你赢了！',
  full: '游戏结束',
  stuck: '剩下的球不够了',
  turns: '回合用完了',
  time: '时间到',
}

/** The board's words in Simplified Chinese, model-translated. */
const zh: Required<LinesMessages> = {
  green: '绿色',
  blue: '蓝色',
  orange: '橙色',
  red: '红色',
  purple: '紫色',
  cyan: '青色',
  yellow: '黄色',
  silver: '银色',
  score: '得分',
  best: '最高分',
  next: '下一组',
  level: '关卡',
  movesLeft: '剩余步数',
  undo: '悔一步',
  newGame: '新游戏',
  gameOver: '游戏结束',
  playAgain: '再来一局',
  board: 'Lines 棋盘',
  empty: '空',
  unreachable: '无法到达',
  highlightGood: '标记为有利',
  highlightBad: '标记为不利',
  highlightNeutral: '已标记',
  number,
  result: (score, turns) => `${number(turns)} 步，得 ${number(score)} 分`,
  levelUp: (level) => `第 ${level} 关`,
  coming: (color) => `即将出现${color}球`,
  moved: (color, from, to) => `${color}球从 ${from} 移到 ${to}`,
  cleared: (count, color, points) => `消除 ${count} 个${color}球，得 ${number(points)} 分`,
  ballAt: (color, cell) => `${cell} ${color}`,
  spawned: (balls) => `新球：${list(balls)}`,
  spawnedMany: (count) => `${count} 个新球`,
  atTurn: (turn) => `第 ${number(turn)} 步`,
  scoreIs: (score) => `得分 ${number(score)}`,
  refused: (from, to) => `从 ${from} 到 ${to} 无路可走`,
  hint: (from, to) => `提示：从 ${from} 到 ${to}`,
  redo: '重做',
  putAside: '收起',
  showResult: '查看结果',
  askNewGame: '放弃本局？',
  confirmNewGame: '放弃',
  keepPlaying: '继续玩',
  bringBack: '找回上局',
  blocked: '没有通往该格的路',
  waiting: '正在等待回应…',
  notPlayed: '这一步没有生效',
  wiped: '棋盘已清空',
  colorAdded: '新增了一种颜色',
  aboutMovesLeft: '步数用完后，棋盘清空并进入下一关',
  aboutNext: '走一步而未消除时，这些球就会出现',
  aboutComing: '棋盘上的小球标出了它们的位置',
  pass: '跳过',
  passed: '已跳过一步',
  goal: '目标',
  toClear: (count) => `消除 ${count}`,
  turnsLeft: '剩余回合',
  time: '时间',
  hurry: '时间快到了',
  ended: (outcome) => endings[outcome],
  emptied: '棋盘清空了！',
  goalReached: '目标已达成',
  pause: '暂停',
  resume: '继续',
  paused: '已暂停',
  howToClear: (shape, balls, diagonals) =>
    ({
      lines: `把 ${balls} 个同色球连成${diagonals ? '横线、竖线或斜线' : '横线或竖线，斜线不算'}。`,
      squares: '把同色球摆成 2×2 的方块。',
      blocks: `把 ${balls} 个同色球上下左右连在一起，形状不限。`,
    })[shape],
  howToWin: ({ score, color }) =>
    `${score ? `得到 ${number(score)} 分` : color ? `消除所有${color}球` : '清空棋盘'}即可获胜。`,
  howToMove: '先选一个球，再选它能滚到的空格。',
  pointsPerBall: (points) => `每消除一个球得 ${number(points)} 分。`,
  pointsBySize: (steps) =>
    `得分：${list(steps.map(({ balls, points }) => `${balls} 个球 ${number(points)} 分`))}。`,
  aboutSpawn: (count) => (count ? `没有消除时会出现 ${count} 个新球。` : '不会出现新球。'),
  aboutTurnLimit: (turns) => `你有 ${number(turns)} 个回合。`,
  aboutClock: '从第一步开始计时。',
  aboutPass: '可以跳过一步。',
  wall: '墙',
  outside: '棋盘外',
  stone: '石头',
  mark: '标记',
  wild: '万能',
  hammer: '锤子',
  bomb: '炸弹',
  broke: (count) => `打碎 ${count} 块石头`,
  unmarked: (count) => `消除 ${count} 个标记`,
  removed: (things) => `已移除：${list(things)}`,
  willRemove: (things) => `将移除：${list(things)}`,
  aimTool: '选择要移除的目标',
  confirmTool: '再按一次即可移除',
  noTarget: '那里没有可移除的东西',
  toolsLeft: (tool, count) => `${tool}，剩余 ${count} 个`,
  withheld: '暂时无法使用',
  noRoom: '棋盘已满',
  noMoves: '没有球可以移动',
  offerTool: '使用道具可以继续',
  giveUp: '放弃',
  winByMarks: '在每个标记上消除一个球即可获胜。',
  winByStones: '在石头旁消除球，打碎所有石头即可获胜。',
  aboutWalls: '墙会挡住去路。',
  aboutStones: '石头会挡住去路，直到旁边有球被消除。',
  aboutMarks: '标记上的球被消除时，标记随之消失。',
  aboutWilds: (every) => `每 ${every} 个新球中有一个万能球，可当作任何颜色。`,
  aboutHammers: (count) => `你有 ${count} 把锤子，可移除一个球或一块石头。`,
  aboutBombs: (count) => `你有 ${count} 枚炸弹，可清空 3×3 格。`,
}
export { zh as default }

const verbs: Record<Reason['type'], string> = {
  clears: '消除',
  takesMarks: '消除',
  breaksStones: '打碎',
  builds: '凑成',
  frees: '解放',
  opens: '打通',
  breaks: '离开',
  blocks: '妨碍',
  seals: '封住',
}

const named = /* @__PURE__ */ ballNamer(
  zh,
  (count, color, name = zh[color]) => `${count} 个${name}球`,
)

const chance = ({ best, played }: Odds): string =>
  `${percent(best)}，而你的走法是 ${percent(played)}`

const pieces = { takesMarks: '个标记', breaksStones: '块石头' }
const aims = { marks: '这一组可以消除标记。', stones: '这一组可以打碎石头。' }

function say(
  { type, cells, color, missing, blocker, toward }: Reason,
  names?: BallNames,
  particle = '',
): string {
  const noun = type === 'takesMarks' || type === 'breaksStones' ? pieces[type] : '个空格'
  const things = color ? named({ cells, color }, names) : `${cells.length} ${noun}`
  const toGo = type === 'builds' ? `，还差 ${missing} 个` : ''
  const inTheWay = blocker === undefined ? '' : '，但仍有 1 个球挡路'
  return `${verbs[type]}${particle} ${things}${toGo}${inTheWay}。${toward ? aims[toward] : ''}`
}

/** The coach's sentences in Simplified Chinese, model-translated. */
export const coach: CoachLanguage = {
  does: (reason, names) => `这一步${say(reason, names)}`,
  did: (reason, names) => `你${say(reason, names, '了')}`,
  wouldHave: (move, reason, names) => `走 ${move} 本可以${say(reason, names)}`,
  youPlayed: (move) => `你走了 ${move}。`,
  findsSafer: (move) => `教练认为 ${move} 更稳妥。`,
  findsBetter: (move) => `教练认为 ${move} 更好。`,
  noReason: '这一步暂时凑不出什么，但没有更好的走法。',
  pass: '教练会跳过这一步。',
  failed: '教练暂时给不出提示。',
  verdicts: { best: '教练的走法', good: '不错', slip: '缓手', blunder: '败着' },
  causes: {
    cleared: (clear, names) => `你消除了 ${named(clear, names)}，得 ${number(clear.points)} 分。`,
    wouldClear: (move, clear, names) =>
      `走 ${move} 本可以消除 ${named(clear, names)}，得 ${number(clear.points)} 分。`,
    setsUp: (clear, names) => `这一步做好准备，下一步可消除 ${named(clear, names)}。`,
    setUp: (clear, names) => `你为消除 ${named(clear, names)}做好了准备。`,
    wouldSetUp: (move, next, clear, names) =>
      `先走 ${move}，再走 ${next}，本可以消除 ${named(clear, names)}，得 ${number(clear.points)} 分。`,
    odds: (move, odds) => `走 ${move} 后，下一步能消除的机会是 ${chance(odds)}。`,
    outlook: (move, odds) => `走 ${move} 后，下一步能做好消除准备的机会是 ${chance(odds)}。`,
    couldWait: '这可以晚一步再消。',
    wouldWin: (move) => `走 ${move} 本可以稳赢。`,
    nearlyEqual: (move) => `这和教练的 ${move} 差不多一样好。`,
    unsolvable: '从这里已无法达成目标，请退回一步。',
    givesRoom: '把球移到更有发展空间的位置。',
  },
}

/** The replay's words with the board's, in Simplified Chinese, model-translated. */
export const replay: Required<LinesReplayMessages> = /* @__PURE__ */ Object.assign({}, zh, {
  replay: '回放',
  play: '播放',
  pause: '暂停',
  stepBack: '上一步',
  stepForward: '下一步',
  turn: '步数',
  speed: '速度',
})

/** The scoreboard's words in Simplified Chinese, model-translated. */
export const scoreboard: LinesScoreboardMessages = {
  locale: 'zh',
  rank: '名次',
  name: '名字',
  score: '得分',
  turns: '步数',
  date: '日期',
  action: '操作',
  you: '你',
  thisGame: '本局',
  assisted: '用过悔棋或提示',
  empty: '玩完一局，成绩就会出现在这里。',
  failed: '暂时无法读取已保存的成绩。',
}
