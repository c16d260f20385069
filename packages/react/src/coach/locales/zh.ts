'use client'

import type { Reason } from '@lines/coach'
import board from '../../locales/zh.js'
import type { CoachMessages } from '../messages.js'

const verbs: Record<Reason['type'], string> = {
  clears: '消除',
  builds: '凑成',
  frees: '解放',
  opens: '打通',
  breaks: '离开',
  blocks: '妨碍',
  seals: '封住',
}

function say({ type, cells, color, missing, blocker }: Reason, particle = ''): string {
  const things = color ? `${board[color]}球` : '空格'
  const toGo = type === 'builds' ? `，还差 ${missing} 个` : ''
  const inTheWay = blocker === undefined ? '' : '，但仍有 1 个球挡路'
  return `${verbs[type]}${particle} ${cells.length} 个${things}${toGo}${inTheWay}。`
}

/** The coach's sentences in Simplified Chinese, model-translated. */
const zh: CoachMessages = {
  does: (reason) => `这一步${say(reason)}`,
  did: (reason) => `你${say(reason, '了')}`,
  wouldHave: (move, reason) => `走 ${move} 本可以${say(reason)}`,
  youPlayed: (move) => `你走了 ${move}。`,
  findsSafer: (move) => `教练认为 ${move} 更稳妥。`,
  findsBetter: (move) => `教练认为 ${move} 更好。`,
  noReason: '教练最喜欢这一步。',
  pass: '教练会跳过这一步。',
  failed: '教练暂时给不出提示。',
  verdicts: { best: '教练的走法', good: '不错', slip: '缓手', blunder: '败着' },
}
export { zh as default }
