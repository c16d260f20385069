import type { AchievementId } from './achievements.js'

/** Each achievement's badge: the rows of a small board. */
export const pictures: Record<AchievementId, string> = {
  firstClear: '.../ggg/...',
  diagonal: '..b/.b./b..',
  seven: 'ooo/..o/..o',
  nine: 'ppp/p.p/ppp',
  cross: '.r./rrr/.r.',
  gift: '.y./.../c.c',
  longPath: 'g../bb./...',
  twoGroups: 'rrr/.../bbb',
  run: 'g.o/g.o/g.o',
  rescue: 'rbo/p.g/ocr',
  standard: 'g.g/ggg/.g.',
  level: '..o/.bo/gbo',
  blitz: 'rrr/.r./rrr',
  sprint: '.g./..g/.g.',
  squares: 'bbb/bbb/...',
  blocks: 'pp./ppp/.pp',
  firstPuzzle: '.../.c./...',
  unaided: 'c../.c./..c',
  unaidedMany: 'c.c/.c./c.c',
  dailyStreak: '.../yyy/...',
  dailyWeek: 'yyy/yyy/y..',
  puzzleWeek: 'ccc/ccc/c..',
}
