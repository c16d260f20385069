import board from '@lines/react/locales/vi'
import type { Words } from './en.js'

/** The first screen's words in Vietnamese, model-translated. */
export const vi: Words = {
  board,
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
    custom: { name: 'Tùy chỉnh', about: 'Tự chọn kích thước, số màu và độ dài hàng.' },
    challenge: {
      name: 'Thách đấu',
      about: 'Bạn bắt đầu từ cùng một bàn. Bạn ghi được nhiều điểm hơn không?',
    },
    practice: { name: 'Luyện tập', about: 'Luyện tập: ván này không được tính.' },
  },
  allModes: 'Chế độ',
  more: 'Thêm',
  backToGame: 'Về ván chơi',
  dismiss: 'Đóng',
  reload: 'Tải lại',
  howToPlay: 'Cách chơi',
  rulesInShort: (length, diagonals, spawn) =>
    `Chọn một quả bóng, rồi chọn ô trống mà bóng lăn tới được. Xếp ${length} bóng cùng màu thành hàng ${diagonals ? 'ngang, dọc hoặc chéo' : 'ngang hoặc dọc'} để ăn điểm. Mỗi nước đi khác thêm ${spawn} bóng mới, cho đến khi đầy bàn.`,
  keys: 'Bàn phím: mũi tên để di chuyển, Enter để chọn, Esc để bỏ chọn, Ctrl+Z để đi lại.',
  abandonTitle: 'Bỏ ván này?',
  abandonText: 'Ván này sẽ không vào bảng điểm.',
  abandonDaily: 'Số điểm hiện tại sẽ là kết quả trong ngày của bạn.',
  abandon: 'Bỏ ván',
  keepPlaying: 'Chơi tiếp',
  newBest: 'Kỷ lục mới!',
  toBeat: 'Cần vượt',
  beaten: 'Bạn đã vượt qua!',
  place: (rank) => `Hạng ${rank} trên bảng điểm`,
  tie: 'Hòa',
  shortOf: (short, target) => `Còn thiếu ${board.number(short)} để đạt ${board.number(target)}`,
  playToday: 'Chơi ván hôm nay',
  otherDay: 'Đây là ván của ngày khác. Bạn vẫn có thể chơi nốt, và ván được tính cho ngày đó.',
  finishDay: (day) => `Chơi nốt ván ngày ${day}`,
  resultThatCounts: (result) =>
    `Đây là ván luyện tập. Kết quả được tính và được chia sẻ là ${result}.`,
  countsIfFirst:
    'Hiện không đọc được kết quả cũ. Lần chơi này chỉ được tính nếu là lần đầu trong ngày.',
  previewHelp: {
    colors: '“Tiếp theo” cho biết màu của các bóng sắp xuất hiện.',
    cells: 'Các bóng nhỏ cho biết bóng nào sắp xuất hiện và ở đâu. Bạn có thể lăn qua chúng.',
  },
  levelsHelp:
    'Khi hết lượt, bàn được dọn sạch và màn mới bắt đầu, thêm một màu cho đến khi đủ các màu. Điểm của bạn được giữ nguyên.',
  yes: 'có',
  no: 'không',
  yourName: 'Tên của bạn',
  you: 'Bạn',
  streak: (days) => `${board.number(days)} ngày liên tiếp`,

  fields: {
    width: 'Số cột',
    height: 'Số hàng',
    colorCount: 'Số màu',
    lineLength: 'Số bóng để ăn',
    spawn: 'Bóng mới mỗi lượt',
    opening: 'Số bóng ban đầu',
    movesPerLevel: 'Số lượt mỗi màn',
    points: 'Điểm',
    diagonals: 'Tính hàng chéo',
    preview: 'Xem trước',
  },
  previews: { none: 'Không', colors: 'Màu', cells: 'Cả vị trí' },
  scores: 'Bảng điểm',
  bestGames: 'Ván hay nhất',
  allScores: 'Xem tất cả',
  rank: 'Hạng',
  name: 'Tên',
  turns: 'Lượt',
  date: 'Ngày',
  thisGame: 'Ván này',
  noGames: 'Chơi hết một ván, kết quả sẽ hiện ở đây.',
  assisted: 'Có đi lại hoặc gợi ý',
  sources: { all: 'Tất cả', own: 'Thường', daily: 'Mỗi ngày', challenge: 'Thách đấu' },
  editEntry: 'Đổi tên hoặc xóa',
  scoresUnread: 'Hiện không đọc được điểm đã lưu.',
  replay: 'Xem lại',
  watch: 'Xem',
  share: 'Chia sẻ',
  copied: 'Đã sao chép. Hãy dán vào nơi bạn muốn.',
  copyThis: 'Sao chép nội dung này để chia sẻ:',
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
  review: 'Phân tích',
}
