import { decodeGame, turns, type Color } from '@lines/core'
import type { LinesEntry } from '@lines/react/scoreboard'
import { dayOf } from '../../model/days.js'
import { idOfMode, onDay, type Mode } from '../../model/modes.js'
import { linkTo } from '../../platform/share.js'
import { share } from '../../state/share.js'
import { formatDay } from '../../words/dates.js'
import { pageWords, useWords } from '../../state/words.js'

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
export async function shareDaily(mode: Mode, entry: LinesEntry, streak: number): Promise<void> {
  const words = { ...useWords.getState(), ...pageWords.get() }
  const read = decodeGame(entry.record)
  const events = read.ok ? [...turns(read.game)].flatMap((turn) => turn.events) : []
  const lines = events.flatMap((event) => (event.type === 'clear' ? emoji[event.color] : []))
  const text = [
    `Lines · ${words.modes[mode.name].name} · ${formatDay(entry.day!, words.locale)}`,
    words.board.result(entry.score, entry.turns),
    lines.slice(0, MOST_LINES).join('') + (lines.length > MOST_LINES ? '…' : ''),
    !entry.late && words.streak(streak),
    linkTo(entry.day === dayOf(new Date()) ? mode.path : idOfMode(onDay(mode, entry.day!))),
  ]
  await share(text.filter(Boolean).join('\n'))
}
