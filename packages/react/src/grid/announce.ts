import {
  formatCell,
  toolTargets,
  type Cell,
  type PublicGame,
  type Move,
  type PublicPosition,
  type Rules,
  type Tool,
  type TurnEvent,
} from '@lines/core'
import { endingOf, impasseTitle, needsTool, type GridMessages } from '../gridMessages.js'
import { isShortOfTurns, turnsLeftIn } from './limits.js'
import { faceOf, facesOn } from '../playback/pieces.js'

/** One announcement for all that led to the game's position. */
export function announceTurn({ position, events }: PublicGame, messages: GridMessages): string {
  const parts = joinSpawns(events).map((event) => announceEvent(position, event, messages))
  if (!events.length) parts.push(messages.atTurn(position.turn))
  parts.push(messages.scoreIs(position.score))
  if (isShortOfTurns(position)) parts.push(`${messages.turnsLeft}: ${turnsLeftIn(position)}`)
  if (needsTool(position)) parts.push(impasseTitle(position, messages), messages.offerTool)
  return joinSentences(parts)
}

/** A spawn repeats while no ball can move, and a run of them is told as one. */
function joinSpawns(events: readonly TurnEvent[]): TurnEvent[] {
  const joined: TurnEvent[] = []
  for (const event of events) {
    const last = joined.at(-1)
    if (event.type === 'spawn' && last?.type === 'spawn')
      joined.splice(-1, 1, { ...last, balls: [...last.balls, ...event.balls] })
    else joined.push(event)
  }
  return joined
}

/** Puts a full stop between sentences, unless one has its own ending. An empty one is left out. */
export function joinSentences(sentences: readonly string[]): string {
  return sentences
    .filter(Boolean)
    .reduce((text, next) => text + (/(^|\p{Term}\s*|…)$/u.test(text) ? ' ' : '. ') + next, '')
    .trim()
}

/** Fills a message with the names of a move's cells. */
export function announceMove(
  rules: Rules,
  { from, to }: Move,
  message: (from: string, to: string) => string,
): string {
  return message(formatCell(rules, from), formatCell(rules, to))
}

/** What a tool would remove at a cell. */
export function announceAim(
  position: PublicPosition,
  tool: Tool,
  cell: Cell,
  messages: GridMessages,
): string {
  const faces = facesOn(position)
  const things = toolTargets(position, tool, cell).map((at) => messages[faces[at] ?? 'stone'])
  return things.length ? messages.willRemove(things) : messages.noTarget
}

/** What changed as a level began. Level n deals n + 2 colours, until the rules have no more. */
export function levelChanges(rules: Rules, level: number, messages: GridMessages): string[] {
  return level + 2 <= rules.colorCount ? [messages.wiped, messages.colorAdded] : [messages.wiped]
}

function announceEvent(position: PublicPosition, event: TurnEvent, messages: GridMessages): string {
  const { rules } = position
  const name = (cell: Cell): string => formatCell(rules, cell)
  switch (event.type) {
    case 'move':
      return messages.moved(messages[faceOf(event)], name(event.path[0]!), name(event.path.at(-1)!))
    case 'pass':
      return messages.passed
    case 'clear':
      return messages.cleared(event.cells.length, messages[event.color], event.points)
    case 'break':
      return messages.broke(event.cells.length)
    case 'unmark':
      return messages.unmarked(event.cells.length)
    case 'tool':
      return joinSentences([
        messages.ballAt(messages[event.tool], name(event.cell)),
        messages.removed([
          ...event.balls.map((ball) => messages[faceOf(ball)]),
          ...event.stones.map(() => messages.stone),
        ]),
      ])
    case 'spawn':
      return event.balls.length > 10
        ? messages.spawnedMany(event.balls.length)
        : messages.spawned(
            event.balls.map((ball) => messages.ballAt(messages[faceOf(ball)], name(ball.cell))),
          )
    case 'level':
      return joinSentences([
        messages.levelUp(event.level),
        ...levelChanges(rules, event.level, messages),
      ])
    case 'over':
      return endingOf(position, messages)
  }
}
