import type { LinesMessages } from '../messages.js'

const numbers = new Intl.NumberFormat('vi')

/** The board's words in Vietnamese, model-translated. */
const vi: LinesMessages = {
  green: 'xanh lá',
  blue: 'xanh dương',
  orange: 'cam',
  red: 'đỏ',
  purple: 'tím',
  cyan: 'xanh lơ',
  yellow: 'vàng',
  silver: 'bạc',
  score: 'Điểm',
  best: 'Kỷ lục',
  next: 'Tiếp theo',
  level: 'Màn',
  movesLeft: 'Còn lượt',
  undo: 'Đi lại',
  newGame: 'Ván mới',
  gameOver: 'Hết ván',
  playAgain: 'Chơi lại',
  board: 'Bàn chơi Lines',
  empty: 'trống',
  unreachable: 'không có đường đi',
  number: (value) => numbers.format(value),
  result: (score, turns) => `${numbers.format(score)} điểm sau ${numbers.format(turns)} lượt`,
  levelUp: (level) => `Màn ${level}`,
  coming: (color) => `sắp có bóng ${color}`,
  moved: (color, from, to) => `Bóng ${color} đi từ ${from} đến ${to}`,
  cleared: (count, color, points) => `Ăn ${count} bóng ${color}, được ${points} điểm`,
  ballAt: (color, cell) => `${color} ở ${cell}`,
  spawned: (balls) => `Bóng mới: ${balls.join(', ')}`,
  spawnedMany: (count) => `${count} bóng mới`,
  atTurn: (turn) => `Lượt ${turn}`,
  scoreIs: (score) => `${score} điểm`,
  refused: (from, to) => `Không có đường từ ${from} đến ${to}`,
  hint: (from, to) => `Gợi ý: từ ${from} đến ${to}`,
}
export { vi as default }
