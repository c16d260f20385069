import {
  formatCell,
  formatMove,
  toolTargets,
  type Cell,
  type Game,
  type Move,
  type Position,
} from '@lines/core'
import type { LinesLooks, LinesStore } from '@lines/react'
import { useEffect, useState } from 'react'
import { useCoach } from '../shell/coach.js'
import { useWords } from '../shell/context.js'
import { useLatest } from '../shell/useLatest.js'
import { adviseOn, type Advice } from './advice.js'
import { ideaOf } from './idea.js'

/** The hint for a puzzle's position, as far as it has been given. */
export interface PuzzleHint extends Pick<LinesLooks, 'hint' | 'highlights'> {
  /** What has been told so far. */
  text?: string
  /** What the next press does. */
  label: string
  press: () => void
}

/** Hints in three steps: the idea, the ball, and the move. A tool takes two. They start again at each position. */
export function useAdvice(
  store: LinesStore,
  game: Game,
  solution: readonly Move[] | undefined,
  onShown: () => void,
): PuzzleHint {
  const { position } = game
  const words = useWords()
  const [asked, setAsked] = useState<{ game: Game; solution: typeof solution }>()
  const [answer, setAnswer] = useState<{ position: Position; advice: Advice; step: number }>()
  const coach = useCoach()
  const shown = useLatest(onShown)

  useEffect(() => {
    if (asked?.game.position !== position) return undefined
    const question = new AbortController()
    const { signal } = question
    void adviseOn(asked.game, asked.solution, (at) => coach.solve(at, { signal })).then(
      (advice) => {
        if (signal.aborted) return
        setAsked(undefined)
        if (!advice) return
        setAnswer({ position, advice, step: 0 })
        if (!('none' in advice)) shown.current()
      },
    )
    return () => question.abort()
  }, [coach, shown, asked, position])

  const ask = { label: words.hint, press: () => setAsked({ game, solution }) }
  if (answer?.position !== position)
    return asked?.game.position === position ? { ...ask, text: words.judging } : ask
  const { advice, step } = answer
  if ('none' in advice) return { ...ask, text: words.findings[advice.none] }
  if ('back' in advice) {
    const press = (): void => store.getState().seek(position.turn - advice.back)
    return { text: words.goBackBy(advice.back), label: words.goBack, press }
  }

  const move = advice.moves[0]!
  const { rules, board, wilds } = position
  const { name, color } = ideaOf(position, advice.moves)
  const text = words.ideas[name](words.board[color])
  const cell = formatCell(rules, move.from)
  const label = words.showMove
  const lit = (cells: Cell[]): PuzzleHint['highlights'] => [{ cells, tone: 'good' }]
  const steps = move.tool
    ? [
        { text, label },
        {
          text: words.useTool[move.tool](cell),
          label,
          highlights: lit(toolTargets(position, move.tool, move.to)),
        },
      ]
    : [
        { text, label: words.showBall },
        {
          text: wilds?.includes(move.from)
            ? words.lookAtWild(cell)
            : words.lookAt(words.board[board[move.from]!], cell),
          label,
          highlights: lit([move.from]),
        },
        { text: words.moveShown(formatMove(rules, move)), label, hint: move },
      ]
  return {
    ...steps[step]!,
    press: () => setAnswer({ ...answer, step: Math.min(steps.length - 1, step + 1) }),
  }
}
