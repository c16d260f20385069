import { play, seek, type Game, type Move } from '@lines/core'
import { pack } from './board/packed.js'
import { stateOf, type State, type View } from './board/state.js'
import { emptyAfterMove, playMove, type AfterMove } from './board/turn.js'
import { bestMove } from './coach.js'
import { futuresOf } from './search/futures.js'
import { roomAfter } from './judge.js'
import { Lookahead } from './search/lookahead.js'
import { playerFor } from './search/players.js'

/** How a move compares with the coach's. */
export type Verdict = 'best' | 'good' | 'slip' | 'blunder'

/** One move of a game, judged by what its player could see. */
export interface ReviewedMove {
  /** The move's number, from 1. It was played from `seek(game, turn - 1)`. */
  readonly turn: number
  readonly played: Move
  /** What `bestMove` gives there. */
  readonly best: Move
  /** How many points of danger the played move added to the best one's. */
  readonly loss: number
  /** How bad the board was with best play: an index from 0 to 100, not a probability. */
  readonly danger: number
  readonly verdict: Verdict
}

// The losses at which a move becomes a slip, and a blunder.
const SLIP = 2.5
const BLUNDER = 6

// Both moves meet these same futures, so luck favours neither.
const FUTURES = 6

/** Reviews a game up to its current turn. Each move is worked out only when it is asked for. */
export function* review(game: Game): Generator<ReviewedMove, void, undefined> {
  let { position } = seek(game, 0)
  for (const played of game.moves.slice(0, game.position.turn)) {
    yield { turn: position.turn + 1, played, ...judgeMove(position, played) }
    const turn = play(position, played)
    if (!turn.ok)
      throw new RangeError(`Move ${position.turn + 1} cannot be played. ${turn.message}`)
    position = turn.position
  }
}

function judgeMove(view: View, played: Move): Omit<ReviewedMove, 'turn' | 'played'> {
  const best = bestMove(view)!
  const isBest = best.from === played.from && best.to === played.to
  const state = stateOf(view)
  const { judge, efforts } = playerFor(view)
  const { replies } = efforts.at(-1)!
  const lookahead = new Lookahead(state, judge)
  const futures = futuresOf(state)(FUTURES)
  function indexAfter({ from, to }: Move): number {
    const glance = Math.min(1, lookahead.glance(pack(from, to)))
    const danger = replies
      ? (glance + lookahead.probe(pack(from, to), futures, replies)) / 2
      : glance
    // This spreads out both ends: the calm one, where most of a game is played, and the last few turns.
    return 100 * (Math.asin(Math.sqrt(danger)) / (Math.PI / 2))
  }

  // A level's last move cannot fill the board, which is wiped in place of a spawn.
  const wiped = view.movesLeft === 1
  const danger = wiped ? 0 : indexAfter(best)
  const loss = isBest || wiped ? 0 : Math.max(0, indexAfter(played) - danger)
  if (isBest) return { best, loss, danger, verdict: 'best' }
  const isBlunder = loss >= BLUNDER || (!wiped && passesUpRescue(state, played, best))
  return { best, loss, danger, verdict: isBlunder ? 'blunder' : loss >= SLIP ? 'slip' : 'good' }
}

/**
 * Whether a move leaves the line that the coach would take on a nearly full board. The loss alone
 * can miss this, because there even the best move may leave little hope.
 */
function passesUpRescue(state: State, played: Move, best: Move): boolean {
  const afterMove = ({ from, to }: Move): AfterMove =>
    playMove(state, from, to, emptyAfterMove(state.grid))
  const after = afterMove(played)
  const nearlyFull = roomAfter(after) <= Math.min(3 * state.spawn, state.grid.size / 6)
  return nearlyFull && !after.cleared && afterMove(best).cleared > 0
}
