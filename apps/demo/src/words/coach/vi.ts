import sentences from '@lines/react/coach/locales/vi'
import type { CoachWords } from './en.js'

/** The coach's words in Vietnamese, model-translated. */
export const vi: CoachWords = {
  sentences,

  coach: 'Máy chơi',
  coachText:
    'Máy chỉ thấy những gì bạn thấy. Ván của máy không được lưu và không vào bảng điểm. Ở tốc độ 1× trở xuống, máy sẽ nói lý do.',

  grades: { great: 'Chơi rất hay', fair: 'Một ván khá', rough: 'Một ván vất vả' },
  soundMoves: (sound, all) => `Máy hài lòng với ${sound} trong ${all} nước đi của bạn.`,
  fairness: 'Nước đi được xét theo những gì bạn thấy, không theo may rủi sau đó.',
  finest: 'Nước hay nhất của bạn',
  commonest: 'Lỗi bạn hay mắc nhất',
  habits: {
    clears: ['Bỏ lỡ nước ăn', 'Trước mỗi nước, hãy tìm nhóm chỉ còn thiếu một bóng.'],
    builds: ['Không xếp thêm', 'Mỗi nước nên thêm một bóng vào nhóm đầy nhất còn dang dở.'],
    frees: [
      'Để bóng lạ chắn đường',
      'Hãy đi quả bóng đang chắn nhóm màu khác: một nước được hai việc.',
    ],
    opens: [
      'Để bàn bị chia cắt',
      'Khi ô trống bị vây kín, hãy dời một bóng khỏi bức tường quanh đó.',
    ],
    breaks: ['Tự phá nhóm của mình', 'Hãy lấy bóng ở nơi nó vô ích, đừng động vào nhóm đang xếp.'],
    blocks: ['Chắn màu khác', 'Trước khi đặt bóng, hãy xem có màu nào khác cần ô đó không.'],
    seals: ['Bịt kín ô trống', 'Hãy giữ các ô trống liền nhau để bóng nào cũng tới được.'],
  },
  inMoves: (count) => `Trong ${count} nước bị thiệt`,
  example: 'Xem ví dụ',
  costliest: 'Những nước thiệt nhất',
  noMistakes: 'Không có sơ suất hay sai lầm.',
  noMoves: 'Ván này chưa có nước đi nào để phân tích.',
  trouble: 'Bạn đã gặp khó đến mức nào',
  chartEnds: ['Nước đầu', 'Nước cuối'],
  everyMove: 'Xem từng nước',

  reviewed: (done, all) => `Đã phân tích ${done} trong ${all} nước`,
  stop: 'Dừng',
  resume: 'Tiếp tục',
  reviewFailed: 'Máy chưa khởi động được nên việc phân tích đã dừng.',
  notReviewed: 'Nước này chưa được phân tích.',

  summary: 'Tóm tắt',
  nextCostly: 'Nước thiệt tiếp theo',
  tryAgain: 'Thử lại',
  findMove: 'Hãy tìm một nước đi tốt.',
  judging: 'Máy đang xem…',
  tried: {
    best: 'Đúng là nước của máy!',
    good: 'Nước đi tốt!',
    slip: 'Nước này là sơ suất.',
    blunder: 'Nước này là sai lầm.',
  },
  showAnswer: 'Xem đáp án',
  playOn: 'Chơi tiếp từ đây',
}
