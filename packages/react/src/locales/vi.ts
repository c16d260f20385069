import type { BallNames, CoachLanguage, Odds, Reason } from '../coach/messages.js'
import type { LinesMessages } from '../messages.js'
import type { LinesReplayMessages } from '../replay/messages.js'
import type { LinesScoreboardMessages } from '../scoreboard/messages.js'
import { ballNamer } from './balls.js'
import { formatOf, type Format } from './format.js'

/** How Vietnamese writes numbers, lists and plurals. */
export const format: Format = formatOf('vi')
const { list, number, percent } = format

const endings = {
  goal: 'Bạn thắng rồi!',
  full: 'Hết ván',
  stuck: 'Không còn đủ bóng',
  turns: 'Hết lượt',
  time: 'Hết giờ',
}

/** The board's words in Vietnamese, model-translated. */
const vi: Required<LinesMessages> = {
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
  highlightGood: 'được đánh dấu là tốt',
  highlightBad: 'được đánh dấu là không tốt',
  highlightNeutral: 'được đánh dấu',
  number,
  result: (score, turns) => `${number(score)} điểm sau ${number(turns)} lượt`,
  levelUp: (level) => `Màn ${level}`,
  coming: (color) => `sắp có bóng ${color}`,
  moved: (color, from, to) => `Bóng ${color} đi từ ${from} đến ${to}`,
  cleared: (count, color, points) => `Ăn ${count} bóng ${color}, được ${number(points)} điểm`,
  ballAt: (color, cell) => `${color} ở ${cell}`,
  spawned: (balls) => `Bóng mới: ${list(balls)}`,
  spawnedMany: (count) => `${count} bóng mới`,
  atTurn: (turn) => `Lượt ${number(turn)}`,
  scoreIs: (score) => `${number(score)} điểm`,
  refused: (from, to) => `Không có đường từ ${from} đến ${to}`,
  hint: (from, to) => `Gợi ý: từ ${from} đến ${to}`,
  redo: 'Tiến lại',
  putAside: 'Tạm ẩn',
  showResult: 'Xem kết quả',
  askNewGame: 'Bỏ ván này?',
  confirmNewGame: 'Bỏ ván',
  keepPlaying: 'Chơi tiếp',
  bringBack: 'Lấy lại ván',
  blocked: 'Không có đường đến ô đó',
  waiting: 'Đang chờ phản hồi…',
  notPlayed: 'Nước đi đó chưa được thực hiện',
  wiped: 'Bàn chơi đã được dọn sạch',
  colorAdded: 'Có thêm một màu mới',
  aboutMovesLeft: 'Khi hết lượt, bàn chơi được dọn sạch và màn tiếp theo bắt đầu',
  aboutNext: 'Các bóng này xuất hiện sau một lượt không ăn được bóng',
  aboutComing: 'Các bóng nhỏ trên bàn chơi cho biết vị trí',
  pass: 'Bỏ lượt',
  passed: 'Đã bỏ lượt',
  goal: 'Mục tiêu',
  toClear: (count) => `Ăn ${count}`,
  turnsLeft: 'Lượt còn lại',
  time: 'Thời gian',
  hurry: 'Sắp hết giờ',
  ended: (outcome) => endings[outcome],
  emptied: 'Đã dọn sạch bàn!',
  goalReached: 'Đã đạt mục tiêu',
  pause: 'Tạm dừng',
  resume: 'Tiếp tục',
  paused: 'Đang tạm dừng',
  howToClear: (shape, balls, diagonals) =>
    ({
      lines: `Xếp ${balls} bóng cùng màu thành hàng ${diagonals ? 'ngang, dọc hoặc chéo' : 'ngang hoặc dọc, không tính chéo'}.`,
      squares: 'Xếp bóng cùng màu thành ô vuông 2×2.',
      blocks: `Ghép ${balls} bóng cùng màu kề cạnh nhau, theo hình bất kỳ.`,
    })[shape],
  howToWin: ({ score, color }) =>
    `Để thắng, hãy ${score ? `đạt ${number(score)} điểm` : color ? `ăn hết bóng ${color}` : 'dọn sạch bàn'}.`,
  howToMove: 'Chọn một quả bóng, rồi chọn ô trống mà bóng lăn tới được.',
  pointsPerBall: (points) => `Mỗi bóng ăn được cho ${number(points)} điểm.`,
  pointsBySize: (steps) =>
    `Điểm: ${list(steps.map(({ balls, points }) => `${balls} bóng được ${number(points)}`))}.`,
  aboutSpawn: (count) =>
    count ? `Mỗi nước đi không ăn được bóng sẽ thêm ${count} bóng mới.` : 'Không có bóng mới.',
  aboutTurnLimit: (turns) => `Bạn có ${number(turns)} lượt.`,
  aboutClock: 'Đồng hồ chạy từ nước đi đầu tiên.',
  aboutPass: 'Bạn có thể bỏ lượt.',
  wall: 'tường',
  outside: 'ngoài bàn',
  stone: 'đá',
  mark: 'dấu',
  wild: 'vạn năng',
  hammer: 'Búa',
  bomb: 'Bom',
  broke: (count) => `Phá ${count} viên đá`,
  unmarked: (count) => `Xóa ${count} dấu`,
  removed: (things) => `Đã bỏ: ${list(things)}`,
  willRemove: (things) => `Sẽ bỏ: ${list(things)}`,
  aimTool: 'Chọn thứ cần bỏ',
  confirmTool: 'Nhấn lần nữa để bỏ',
  noTarget: 'Ở đó không có gì để bỏ',
  toolsLeft: (tool, count) => `${tool}, còn ${count}`,
  withheld: 'Hiện chưa dùng được',
  noRoom: 'Bàn đã đầy',
  noMoves: 'Không bóng nào đi được',
  offerTool: 'Một công cụ có thể cứu ván này',
  giveUp: 'Bỏ cuộc',
  winByMarks: 'Để thắng, hãy ăn bóng trên mọi dấu.',
  winByStones: 'Để thắng, hãy phá hết đá bằng cách ăn bóng bên cạnh.',
  aboutWalls: 'Tường chặn đường đi.',
  aboutStones: 'Đá chặn đường cho đến khi có bóng được ăn bên cạnh.',
  aboutMarks: 'Dấu biến mất khi có bóng được ăn trên đó.',
  aboutWilds: (every) => `Cứ ${every} bóng mới có một bóng vạn năng, thay được mọi màu.`,
  aboutHammers: (count) => `Bạn có ${count} búa để bỏ một quả bóng hoặc viên đá.`,
  aboutBombs: (count) => `Bạn có ${count} quả bom để dọn 3×3 ô.`,
}
export { vi as default }

const verbs: Record<Reason['type'], string> = {
  clears: 'ăn',
  takesMarks: 'xóa',
  breaksStones: 'phá',
  builds: 'xếp được',
  frees: 'mở đường cho',
  opens: 'khai thông',
  breaks: 'tách khỏi',
  blocks: 'cản đường',
  seals: 'bịt kín',
}

const named = /* @__PURE__ */ ballNamer(
  vi,
  (count, color, name = vi[color]) => `${count} bóng ${name}`,
)

const chance = ({ best, played }: Odds): string =>
  `${percent(best)}, còn nước của bạn là ${percent(played)}`

const pieces = { takesMarks: 'dấu', breaksStones: 'hòn đá' }
const aims = { marks: ' Nhóm này có thể xóa dấu.', stones: ' Nhóm này có thể phá đá.' }

function say({ type, cells, color, missing, blocker, toward }: Reason, names?: BallNames): string {
  const noun = type === 'takesMarks' || type === 'breaksStones' ? pieces[type] : 'ô'
  const things = color ? named({ cells, color }, names) : `${cells.length} ${noun}`
  const toGo = type === 'builds' ? `, còn thiếu ${missing}` : ''
  const inTheWay = blocker === undefined ? '' : ', nhưng vẫn vướng 1 bóng'
  return `${verbs[type]} ${things}${toGo}${inTheWay}.${toward ? aims[toward] : ''}`
}

/** The coach's sentences in Vietnamese, model-translated. */
export const coach: CoachLanguage = {
  does: (reason, names) => `Nước này ${say(reason, names)}`,
  did: (reason, names) => `Bạn đã ${say(reason, names)}`,
  wouldHave: (move, reason, names) => `Nếu đi ${move} thì sẽ ${say(reason, names)}`,
  youPlayed: (move) => `Bạn đã đi ${move}.`,
  findsSafer: (move) => `Máy thấy ${move} an toàn hơn.`,
  findsBetter: (move) => `Máy thấy ${move} tốt hơn.`,
  noReason: 'Nước này chưa xếp được gì, nhưng không có nước nào tốt hơn.',
  pass: 'Máy sẽ bỏ lượt.',
  failed: 'Lúc này máy chưa có gợi ý.',
  verdicts: { best: 'Nước của máy', good: 'Tốt', slip: 'Sơ suất', blunder: 'Sai lầm' },
  causes: {
    cleared: (clear, names) =>
      `Bạn đã ăn ${named(clear, names)}, được ${number(clear.points)} điểm.`,
    wouldClear: (move, clear, names) =>
      `Nếu đi ${move} thì sẽ ăn ${named(clear, names)}, được ${number(clear.points)} điểm.`,
    setsUp: (clear, names) => `Nước này chuẩn bị ăn ${named(clear, names)} ở lượt sau.`,
    setUp: (clear, names) => `Bạn đã chuẩn bị ăn ${named(clear, names)}.`,
    wouldSetUp: (move, next, clear, names) =>
      `Nếu đi ${move} rồi ${next} thì sẽ ăn ${named(clear, names)}, được ${number(clear.points)} điểm.`,
    odds: (move, odds) => `Sau ${move}, cơ hội ăn bóng ở lượt sau là ${chance(odds)}.`,
    outlook: (move, odds) => `Sau ${move}, cơ hội chuẩn bị ăn bóng ở lượt sau là ${chance(odds)}.`,
    couldWait: 'Nước ăn đó có thể để sau.',
    wouldWin: (move) => `Nếu đi ${move} thì chắc thắng.`,
    nearlyEqual: (move) => `Nước này gần tốt bằng ${move} của máy.`,
    unsolvable: 'Từ đây không thể đạt mục tiêu. Hãy lùi một nước.',
    givesRoom: 'Đưa bóng đến nơi có nhiều chỗ để xếp hơn.',
  },
}

/** The replay's words with the board's, in Vietnamese, model-translated. */
export const replay: Required<LinesReplayMessages> = /* @__PURE__ */ Object.assign({}, vi, {
  replay: 'Xem lại',
  play: 'Phát',
  pause: 'Tạm dừng',
  stepBack: 'Lùi một lượt',
  stepForward: 'Tiến một lượt',
  turn: 'Lượt',
  speed: 'Tốc độ',
})

/** The scoreboard's words in Vietnamese, model-translated. */
export const scoreboard: LinesScoreboardMessages = {
  locale: 'vi',
  rank: 'Hạng',
  name: 'Tên',
  score: 'Điểm',
  turns: 'Lượt',
  date: 'Ngày',
  action: 'Thao tác',
  you: 'Bạn',
  thisGame: 'Ván này',
  assisted: 'Có đi lại hoặc gợi ý',
  empty: 'Chơi hết một ván, kết quả sẽ hiện ở đây.',
  failed: 'Hiện không đọc được điểm đã lưu.',
}
