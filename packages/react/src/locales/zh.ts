import type { LinesMessages } from '../messages.js'

const numbers = new Intl.NumberFormat('zh')

/** The board's words in Simplified Chinese, model-translated. */
const zh: LinesMessages = {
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
  number: (value) => numbers.format(value),
  result: (score, turns) => `${numbers.format(turns)} 步，得 ${numbers.format(score)} 分`,
  levelUp: (level) => `第 ${level} 关`,
  coming: (color) => `即将出现${color}球`,
  moved: (color, from, to) => `${color}球从 ${from} 移到 ${to}`,
  cleared: (count, color, points) => `消除 ${count} 个${color}球，得 ${points} 分`,
  ballAt: (color, cell) => `${cell} ${color}`,
  spawned: (balls) => `新球：${balls.join('、')}`,
  spawnedMany: (count) => `${count} 个新球`,
  atTurn: (turn) => `第 ${turn} 步`,
  scoreIs: (score) => `得分 ${score}`,
  refused: (from, to) => `从 ${from} 到 ${to} 无路可走`,
  hint: (from, to) => `提示：从 ${from} 到 ${to}`,
}
export { zh as default }
