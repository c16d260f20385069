import type { ReviewedMove } from '@lines/coach'
import { decodeGame, encodeGame, makeMove, PASS, pick, seek } from '@lines/core'
import type { Cell, Game } from '@lines/core'
import { useEffect, useMemo, useState } from 'react'
import { useCoach } from '../shell/coach.js'

/** A second try at one move. The board stays as it was before the move, so no spawn gives luck away. */
export interface Try {
  /** The game to show, with the player's selection. */
  game: Game
  /** The game after the move that was chosen, if one was. */
  after?: Game | undefined
  /** The coach's view of that move, once it has one. */
  judged?: ReviewedMove | undefined
  pick: (cell: Cell | null) => void
  pass: () => void
}

/** Lets the player try other moves in place of one of a game's. The coach judges each as its review would. */
export function useTry(whole: Game, turn: number): Try & { reset: () => void } {
  const start = useMemo(() => gameBefore(whole, turn), [whole, turn])
  const [state, setState] = useState<Partial<Try> & { start: Game }>({ start })
  const { game = start, after, judged } = state.start === start ? state : {}
  const coach = useCoach()

  useEffect(() => {
    if (!after) return undefined
    const question = new AbortController()
    const asked = { instead: after.moves.at(-1), signal: question.signal }
    void coach.judge(seek(whole, turn), asked).then((judged) => {
      if (!question.signal.aborted) setState(judged ? { start, after, judged } : { start })
    })
    return () => question.abort()
  }, [coach, whole, turn, start, after])

  const show = (next: Game): void =>
    setState(next.position === start.position ? { start, game: next } : { start, after: next })
  return {
    ...{ game, after, judged },
    pick: (cell) => show(pick(game, cell)),
    pass: () => show(makeMove(game, PASS)),
    reset: () => setState({ start }),
  }
}

/** It goes through its record, because a game whose time ran out takes no other move. */
function gameBefore(whole: Game, turn: number): Game {
  const before = seek(whole, turn - 1)
  const read = decodeGame(encodeGame(before), { maxMoves: Infinity })
  return read.ok ? read.game : before
}
