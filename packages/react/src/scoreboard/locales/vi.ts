import type { LinesScoreboardMessages } from '../messages.js'

/** The scoreboard's words in Vietnamese, model-translated. */
const vi: LinesScoreboardMessages = {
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
export { vi as default }
