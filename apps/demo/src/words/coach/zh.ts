import sentences from '@lines/react/coach/locales/zh'
import type { CoachWords } from './en.js'

/** The coach's words in Simplified Chinese, model-translated. */
export const zh: CoachWords = {
  sentences,

  coach: '教练',
  coachText:
    '教练看到的和你一样多。它的对局不会保存，也不会进入排行榜。速度在 1× 及以下时，它会说明理由。',

  grades: { great: '下得很好', fair: '下得还不错', rough: '这一局很艰难' },
  soundMoves: (sound, all) => `你的 ${all} 步中，教练认可 ${sound} 步。`,
  fairness: '每一步只按你当时能看到的评判，与之后的运气无关。',
  finest: '你最好的一步',
  commonest: '你最常犯的错误',
  habits: {
    clears: ['错过消除', '每一步之前，先找找有没有只差一个球的组。'],
    builds: ['没有积累', '每一步都给最接近完成的那一组添一个球。'],
    frees: ['任由杂色球挡路', '去走那个挡住别的颜色的球，一步办两件事。'],
    opens: ['棋盘被分割', '空格被围住时，从围墙里挪走一个球。'],
    breaks: ['拆散自己的组', '从没有用处的地方取球，不要动已经开始的组。'],
    blocks: ['挡住别的颜色', '落球之前，看看别的颜色是否需要那一格。'],
    seals: ['封住空格', '让空格保持连通，每个球才都能走到。'],
  },
  inMoves: (count) => `出现在 ${count} 步失误中`,
  example: '看一个例子',
  costliest: '损失最大的几步',
  noMistakes: '没有缓手，也没有败着。',
  noMoves: '这一局还没有可以复盘的走法。',
  trouble: '局面有多危急',
  chartEnds: ['第一步', '最后一步'],
  everyMove: '逐步查看',

  reviewed: (done, all) => `已复盘 ${done} 步，共 ${all} 步`,
  stop: '停止',
  resume: '继续',
  reviewFailed: '教练未能启动，复盘已停止。',
  notReviewed: '这一步还没有复盘。',

  summary: '总结',
  nextCostly: '下一处失误',
  tryAgain: '再试一次',
  findMove: '找一步好棋。',
  judging: '教练正在看…',
  tried: {
    best: '正是教练的走法！',
    good: '好棋！',
    slip: '这是一步缓手。',
    blunder: '这是一步败着。',
  },
  showAnswer: '显示答案',
  playOn: '从这里接着玩',
}
