'use client'

import type { Reason } from '@lines/coach'
import board from '../../locales/vi.js'
import type { CoachMessages } from '../messages.js'

const verbs: Record<Reason['type'], string> = {
  clears: 'ăn',
  builds: 'xếp được',
  frees: 'mở đường cho',
  opens: 'khai thông',
  breaks: 'tách khỏi',
  blocks: 'cản đường',
  seals: 'bịt kín',
}

function say({ type, cells, color, missing, blocker }: Reason): string {
  const things = color ? `bóng ${board[color]}` : 'ô'
  const toGo = type === 'builds' ? `, còn thiếu ${missing}` : ''
  const inTheWay = blocker === undefined ? '' : ', nhưng vẫn vướng 1 bóng'
  return `${verbs[type]} ${cells.length} ${things}${toGo}${inTheWay}.`
}

/** The coach's sentences in Vietnamese, model-translated. */
const vi: CoachMessages = {
  does: (reason) => `Nước này ${say(reason)}`,
  did: (reason) => `Bạn đã ${say(reason)}`,
  wouldHave: (move, reason) => `Nếu đi ${move} thì sẽ ${say(reason)}`,
  youPlayed: (move) => `Bạn đã đi ${move}.`,
  findsSafer: (move) => `Máy thấy ${move} an toàn hơn.`,
  findsBetter: (move) => `Máy thấy ${move} tốt hơn.`,
  noReason: 'Máy thích nước đi này nhất.',
  pass: 'Máy sẽ bỏ lượt.',
  failed: 'Lúc này máy chưa có gợi ý.',
  verdicts: { best: 'Nước của máy', good: 'Tốt', slip: 'Sơ suất', blunder: 'Sai lầm' },
}
export { vi as default }
