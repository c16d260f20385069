import { decodeGame, turns, type Color } from '@lines/core'
import type { LinesGameResult } from '@lines/react/profile'
import { formatDay } from '../model/dates.js'
import { dayOf } from '../model/days.js'
import { idOfMode, onDay, wordsOfMode, type Mode } from '../model/modes.js'
import { starsFor } from '../model/results.js'
import type { WholeGame } from '../shell/context.js'
import { share } from '../shell/share.js'

const emoji: Record<Color, string> = {
  green: '🟢',
  blue: '🔵',
  orange: '🟠',
  red: '🔴',
  purple: '🟣',
  cyan: '💠',
  yellow: '🟡',
  silver: '⚪',
}
const MOST_LINES = 20

/** Shares the result that counted on a day. It shows the colours cleared, and gives no move away. */
export async function shareDaily(
  mode: Mode,
  entry: LinesGameResult,
  streak: number,
  whole: WholeGame,
): Promise<void> {
  const { words, linkTo } = whole
  const read = decodeGame(entry.record)
  const events = read.ok ? [...turns(read.game)].flatMap((turn) => turn.events) : []
  const lines = events.flatMap((event) => (event.type === 'clear' ? emoji[event.color] : []))
  const result = words.board.result(entry.score, entry.turns)
  const text = [
    `Lines · ${wordsOfMode(mode, words).name} · ${formatDay(entry.day!, words.locale)}`,
    `${'⭐'.repeat(starsFor(entry.score, mode.stars ?? []))} ${result}`.trim(),
    lines.slice(0, MOST_LINES).join('') + (lines.length > MOST_LINES ? '…' : ''),
    !entry.late && words.streak(streak),
    linkTo(entry.day === dayOf(new Date()) ? mode.path : idOfMode(onDay(mode, entry.day!))),
  ]
  await share(text.filter(Boolean).join('\n'), whole)
}
