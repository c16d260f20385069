import type { AchievementWords } from './en.js'

/** The words of the achievements and the chart of scores in Vietnamese, model-translated. */
export const vi: AchievementWords = {
  title: 'Thành tích',
  earned: 'Đã đạt',
  notEarned: 'Chưa đạt',
  whatCounts:
    'Các ván theo luật của chế độ có sẵn đều được tính, kể cả ván cũ và ván nhập vào. Luật tự đặt và bàn xếp sẵn thì không.',
  outOf: (earned, all) => `${earned} trên ${all}`,
  earnedOne: (name) => `Thành tích: ${name}`,
  earnedMany: (count) => `${count} thành tích mới`,
  groups: { shapes: 'Hàng', moves: 'Nước đi', modes: 'Chế độ', days: 'Câu đố và chuỗi ngày' },
  each: {
    firstClear: { name: 'Mở hàng', asks: () => 'Ăn những bóng đầu tiên.' },
    diagonal: { name: 'Đường chéo', asks: () => 'Ăn một hàng chéo.' },
    seven: { name: 'Bảy bóng', asks: () => 'Ăn một hàng thẳng từ bảy bóng trở lên.' },
    nine: { name: 'Chín bóng', asks: () => 'Ăn một hàng thẳng chín bóng.' },
    cross: { name: 'Ngã tư', asks: () => 'Hoàn thành hai hàng bằng một bóng.' },
    gift: { name: 'Món quà', asks: () => 'Để một bóng mới hoàn thành hàng giúp bạn.' },
    longPath: {
      name: 'Đường vòng',
      asks: (count) => `Lăn một bóng từ ${count} ô trở lên trong một nước.`,
    },
    twoGroups: {
      name: 'Một được hai',
      asks: () => 'Để bóng mới hoàn thành hai nhóm riêng biệt trong một lượt.',
    },
    run: { name: 'Thừa thắng', asks: (count) => `Ăn bóng ${count} nước liên tiếp.` },
    rescue: {
      name: 'Thoát hiểm',
      asks: (count) => `Đi một nước ăn bóng khi còn tối đa ${count} ô trống.`,
    },
    standard: {
      name: 'Vững tay',
      asks: (count) => `Đạt ${count} điểm ở Tiêu chuẩn hoặc Mỗi ngày.`,
    },
    level: { name: 'Leo cao', asks: (count) => `Tới màn ${count} ở Qua màn.` },
    blitz: { name: 'Tia chớp', asks: (count) => `Đạt ${count} điểm ở Chớp nhoáng.` },
    sprint: { name: 'Bứt tốc', asks: (count) => `Đạt ${count} điểm ở Nước rút.` },
    squares: {
      name: 'Vuông vức',
      asks: (count) => `Ăn từ ${count} bóng trở lên trong một nước ở Ô vuông.`,
    },
    blocks: {
      name: 'Lở núi',
      asks: (count) => `Ăn từ ${count} bóng trở lên trong một nước ở Khối.`,
    },
    firstPuzzle: { name: 'Ra rồi!', asks: () => 'Giải một câu đố.' },
    unaided: { name: 'Tự lực', asks: (count) => `Giải ${count} câu đố không cần gợi ý.` },
    unaidedMany: { name: 'Bậc thầy', asks: (count) => `Giải ${count} câu đố không cần gợi ý.` },
    dailyStreak: { name: 'Trở lại', asks: (count) => `Chơi ván Mỗi ngày ${count} ngày liên tiếp.` },
    dailyWeek: { name: 'Trọn tuần', asks: (count) => `Chơi ván Mỗi ngày ${count} ngày liên tiếp.` },
    puzzleWeek: {
      name: 'Tuần giải đố',
      asks: (count) => `Giải câu đố mỗi ngày ${count} ngày liên tiếp.`,
    },
  },
  chart: {
    title: 'Điểm theo thời gian',
    trend: 'Xu hướng',
    summary: (games, period, best) => `${games} ván, chơi vào ${period}. Điểm cao nhất là ${best}.`,
    change: (from, to) =>
      `Điểm trung bình từ ${from} ở những ván đầu thành ${to} ở những ván gần nhất.`,
  },
}
