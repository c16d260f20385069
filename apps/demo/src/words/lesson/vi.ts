import type { LessonWords } from './en.js'

/** The words of the lesson in Vietnamese, model-translated. */
export const vi: LessonWords = {
  title: 'Bài học',
  skip: 'Bỏ qua',
  showMe: 'Chỉ cho tôi',
  goOn: 'Tiếp tục',
  toGame: 'Chơi',
  toPuzzles: 'Thử giải đố',
  notQuite: 'Chưa đúng.',
  blocked: 'Không có đường trống tới đó. Hãy thử ô khác.',
  lessonKeys: 'Trên bàn phím: Tab để vào bàn, phím mũi tên để di chuyển, Enter để chọn.',
  steps: {
    move: {
      name: 'Di chuyển',
      task: 'Chạm một bóng, rồi một ô trống.',
      done: 'Đó là một nước đi. Bóng lăn xa bao nhiêu cũng được.',
    },
    path: {
      name: 'Đường bị chặn',
      task: 'Đưa bóng xanh lá xuống dưới bức tường.',
      done: 'Bóng không nhảy được nên phải đi vòng.',
    },
    line: {
      name: 'Một hàng',
      task: 'Xếp năm bóng xanh lá thành hàng.',
      done: 'Năm bóng cùng màu thành hàng sẽ biến mất và ghi điểm.',
    },
    spawn: {
      name: 'Bóng mới',
      task: 'Đi một nước bất kỳ rồi quan sát.',
      done: 'Chưa thành hàng? Ba bóng mới sẽ đến, cho tới khi đầy bàn.',
    },
    preview: {
      name: 'Xem trước',
      task: 'Đi một bóng có màu trong “Tiếp theo”.',
      done: 'Đúng ba bóng đó đã đến. Bạn sẵn sàng rồi!',
    },
  },
}
