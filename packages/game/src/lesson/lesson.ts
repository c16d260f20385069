import { pick, type Cell, type Game } from '@lines/core'
import { steps } from './steps.js'

/** Where a player is in the lesson. */
export interface Lesson {
  /** The index of the step. */
  at: number
  game: Game
  /** Which sentence is shown: the task, or the answer to the latest try. */
  says: 'task' | 'blocked' | 'again' | 'done'
  /** Whether a right move is pointed out. */
  hinted: boolean
}

/** The start of a step. */
export function lessonAt(at: number): Lesson {
  return { at, game: steps[at]!.start, says: 'task', hinted: false }
}

/** Whether a wrong move is still on the board. */
export function isAstray({ game, says }: Lesson): boolean {
  return game.position.turn > 0 && says !== 'done'
}

/** Sets the board up again after a wrong move, and points out a right one. */
export function retry(lesson: Lesson): Lesson {
  return isAstray(lesson) ? { ...lessonAt(lesson.at), says: 'again', hinted: true } : lesson
}

/** The lesson after a tap on a cell. */
export function pickIn(lesson: Lesson, cell: Cell | null): Lesson {
  if (lesson.says === 'done') return lesson
  if (isAstray(lesson)) return retry(lesson)
  const game = pick(lesson.game, cell)
  const move = game.moves[0]
  if (!move) return { ...lesson, game, says: game.refusal ? 'blocked' : lesson.says }
  const isRight = steps[lesson.at]!.accepts(lesson.game.position, move)
  return { ...lesson, game, says: isRight ? 'done' : 'again', hinted: false }
}
