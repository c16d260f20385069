import board from '@lines/react/locales/vi'
import scoreboard from '@lines/react/scoreboard/locales/vi'
import type { Words } from './en.js'

/** The first screen's words in Vietnamese, model-translated. */
export const vi: Words = {
  board,
  scoreboard,
  modes: {
    standard: { name: 'Tiêu chuẩn', about: '8×8, sáu màu. Chỉ tính hàng ngang và hàng dọc.' },
    classic: { name: 'Cổ điển', about: '9×9, bảy màu, có hàng chéo, phỏng theo bản năm 1992.' },
    levels: { name: 'Qua màn', about: '10×10. Mỗi màn dọn sạch bàn và thêm một màu.' },
    lines95: { name: 'Lines95', about: '9×9, sáu màu, có hàng chéo. Hàng dài được nhiều điểm.' },
    lines98: { name: 'Lines 98', about: '9×9, bảy màu. Bạn thấy trước chỗ bóng mới xuất hiện.' },
    daily: {
      name: 'Mỗi ngày',
      about: 'Hôm nay mọi người chơi cùng một ván. Một lần, không đi lại, không gợi ý.',
    },
    blitz: {
      name: 'Chớp nhoáng',
      about: 'Ba phút kể từ nước đi đầu. Ghi càng nhiều điểm càng tốt.',
    },
    sprint: {
      name: 'Nước rút',
      about: 'Ghi điểm cao nhất trong 30 lượt. Hàng dài được nhiều điểm hơn hẳn.',
    },
    squares: { name: 'Ô vuông', about: 'Không xếp hàng: hãy xếp ô vuông 2×2 cùng màu.' },
    blocks: { name: 'Khối', about: 'Ghép sáu bóng cùng màu kề cạnh nhau, theo hình bất kỳ.' },
    custom: { name: 'Tùy chỉnh', about: 'Tự chọn bàn, hình, mục tiêu và giới hạn.' },
    challenge: {
      name: 'Thách đấu',
      about: 'Bạn bắt đầu từ cùng một bàn. Bạn ghi được nhiều điểm hơn không?',
    },
    practice: { name: 'Luyện tập', about: 'Luyện tập: ván này không được tính.' },
  },
  puzzles: 'Câu đố',
  allModes: 'Chế độ',
  more: 'Thêm',
  backToGame: 'Về ván chơi',
  dismiss: 'Đóng',
  reload: 'Tải lại',
  firstLine: 'Chạm một bóng, rồi một ô trống. Xếp năm bóng thành hàng.',
  learn: 'Học cách chơi',
  howToPlay: 'Cách chơi',
  howTo: {
    move: 'Chọn một quả bóng, rồi chọn ô trống mà bóng lăn tới được.',
    lines: (length, diagonals) =>
      `Xếp ${length} bóng cùng màu thành hàng ${diagonals ? 'ngang, dọc hoặc chéo' : 'ngang hoặc dọc'} để ăn điểm.`,
    squares: () =>
      'Xếp bóng cùng màu thành ô vuông 2×2 để ăn điểm. Các ô vuông có chung bóng được ăn cùng lúc và cho nhiều điểm hơn.',
    blocks: (size) => `Ghép từ ${size} bóng cùng màu kề cạnh nhau, theo hình bất kỳ, để ăn điểm.`,
    spawn: (count) => `Mỗi nước đi khác thêm ${count} bóng mới, cho đến khi đầy bàn.`,
    noSpawn: 'Không có bóng mới.',
    goal: (goal) => `Để thắng, hãy ${goal}.`,
    turnLimit: (turns) => `Bạn có ${board.number(turns)} lượt.`,
    seconds: 'Đồng hồ chạy từ nước đi đầu tiên, và dừng khi bạn rời đi.',
    passing: 'Bạn có thể bỏ lượt.',
    space: ' ',
  },
  goals: {
    score: (score) => `đạt ${board.number(score)} điểm`,
    board: 'dọn sạch bàn',
    color: (color) => `ăn hết bóng ${color}`,
  },
  keys: 'Bàn phím: mũi tên để di chuyển, Enter để chọn, Esc để bỏ chọn, Ctrl+Z để đi lại.',
  abandon: 'Bỏ ván',
  newBest: 'Kỷ lục mới!',
  toBeat: 'Cần vượt',
  beaten: 'Bạn đã vượt qua!',
  previewHelp: {
    colors: '“Tiếp theo” cho biết màu của các bóng sắp xuất hiện.',
    cells: 'Các bóng nhỏ cho biết bóng nào sắp xuất hiện và ở đâu. Bạn có thể lăn qua chúng.',
  },
  levelsHelp:
    'Khi hết lượt, bàn được dọn sạch và màn mới bắt đầu, thêm một màu cho đến khi đủ các màu. Điểm của bạn được giữ nguyên.',
  scores: 'Bảng điểm',
  bestGames: 'Ván hay nhất',
  allScores: 'Xem tất cả',
  sources: { all: 'Tất cả', own: 'Thường', daily: 'Mỗi ngày', challenge: 'Thách đấu' },
  watch: 'Xem',
  share: 'Chia sẻ',
  settings: 'Cài đặt',
  sound: 'Âm thanh',
  notices: {
    'storage-denied':
      'Trình duyệt không cho Lines lưu dữ liệu. Bạn vẫn chơi được; hãy xuất điểm trước khi rời đi.',
    'storage-full':
      'Bộ nhớ đã đầy nên ván và điểm mới có thể bị mất. Bạn vẫn chơi được; hãy xuất điểm trước khi rời đi.',
    'scores-closed':
      'Hiện không mở được điểm đã lưu. Cứ chơi tiếp: Lines sẽ thử lại, và bạn vẫn xuất được.',
    'scores-newer':
      'Điểm đã lưu thuộc phiên bản Lines mới hơn. Hãy đóng mọi thẻ của Lines rồi mở lại để cập nhật.',
    'save-damaged': 'Không đọc được ván đã lưu. Ván đó vẫn được giữ, và một ván mới đã bắt đầu.',
    'save-newer':
      'Ván đã lưu thuộc phiên bản Lines mới hơn. Ván đó vẫn được giữ, và một ván mới đã bắt đầu.',
  },
  notLoaded: 'Không tải được phần này của Lines. Hãy kiểm tra kết nối rồi thử lại.',
  gamesSaved: 'Các ván của bạn đã được lưu.',
  reloadLoses: 'Một phần ván chơi chưa được lưu và sẽ mất nếu tải lại.',
  languageFailed: (name) => `Không tải được ${name}. Hãy kiểm tra kết nối.`,

  hint: 'Gợi ý',
  watchCoach: 'Xem máy chơi',
  coachFailed: 'Máy chưa khởi động được. Hãy thử lại.',
}
