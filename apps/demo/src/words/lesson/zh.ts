import type { LessonWords } from './en.js'

/** The words of the lesson in Simplified Chinese, model-translated. */
export const zh: LessonWords = {
  title: '入门',
  skip: '跳过',
  showMe: '提示我',
  goOn: '继续',
  toGame: '开始游戏',
  toPuzzles: '试试谜题',
  notQuite: '还差一点。',
  blocked: '没有通往那里的路，换一格试试。',
  lessonKeys: '键盘操作：Tab 进入棋盘，方向键移动，Enter 选择。',
  steps: {
    move: {
      name: '移动',
      task: '点一个球，再点一个空格。',
      done: '这就是一步。球想滚多远都可以。',
    },
    path: {
      name: '挡住的路',
      task: '把绿球移到墙的下方。',
      done: '球不能跳，所以它绕了过去。',
    },
    line: {
      name: '连线',
      task: '把五个绿球连成一线。',
      done: '同色五个连成横线或竖线，就会消除并得分。',
    },
    spawn: {
      name: '新球',
      task: '随便走一步，看看会怎样。',
      done: '没有连线，就会出现三个新球，直到棋盘填满。',
    },
    preview: {
      name: '预告',
      task: '移动一个“下一组”里有的颜色的球。',
      done: '来的正是这三个。你已经学会了！',
    },
  },
}
