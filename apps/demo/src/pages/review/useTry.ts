import type { ReviewedMove } from '@lines/coach'
import { decodeGame, encodeGame, makeMove, PASS, pick, type Cell, type Game } from '@lines/core'
import { useEffect, useState } from 'react'
import { coach } from '../../state/coach.js'

/** A second try at one move. The board stays as it was before the move, so no spawn gives luck away. */
export interface Try {
  /** The game to show, with the player's selection. */
  game: Game
  /** Whether a move has been chosen. */
  hasMoved: boolean
  /** The coach's view of that move, once it has one. */
  judged?: ReviewedMove
  pick: (cell: Cell | null) => void
  pass: () => void
}

/** The try that is under way, if any, and the ways to begin and end one. */
export function useTry(): { current?: Try; begin: (before: Game) => void; end: () => void } {
  const [state, setState] = useState<{ game: Game; after?: Game; judged?: ReviewedMove }>()
  const after = state?.after

  useEffect(() => {
    if (!after) return undefined
    const question = new AbortController()
    void coach.judge(after, { signal: question.signal }).then((judged) => {
      if (question.signal.aborted) return
      setState((state) => state && (judged ? { ...state, judged } : { game: state.game }))
    })
    return () => question.abort()
  }, [after])

  function begin(before: Game): void {
    // Through its record, because a game whose time ran out takes no other move.
    const read = decodeGame(encodeGame(before))
    setState({ game: read.ok ? read.game : before })
  }

  function show(game: Game, next: Game): void {
    const isMove = next.position !== game.position
    setState(isMove ? { game: pick(game, null), after: next } : { game: next })
  }

  return {
    current: state && {
      game: state.game,
      hasMoved: after !== undefined,
      judged: state.judged,
      pick: (cell) => show(state.game, pick(state.game, cell)),
      pass: () => show(state.game, makeMove(state.game, PASS)),
    },
    begin,
    end: () => setState(undefined),
  }
}
