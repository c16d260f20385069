import type { LinesScoreboardMessages } from '../messages.js'

/** The scoreboard's words in Chinese, model-translated. */
const zh: LinesScoreboardMessages = {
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
export { zh as default }
