import { fromOf, toOf, type Packed } from '../board/packed.js'
import { withBoard, type State } from '../board/state.js'
import { emptyAfterMove, playMove, type AfterMove } from '../board/turn.js'
import { futuresOf, landFuture, type Future } from '../search/futures.js'
import { clearingMoves, shortlist } from '../search/shortlist.js'
import { meetsGoal, type Aim } from './aim.js'
import { Appraiser } from './appraiser.js'

/** A move, with its worth to an aim. */
export interface Choice {
  readonly move: Packed
  readonly worth: number
}

/** A board some moves ahead, with the first of them and the points that they earned. */
interface Step extends Choice {
  readonly state: State
  readonly earned: number
}

// The search on a board of up to this many cells. A bigger board gets fewer futures and a smaller beam.
const FULL_EFFORT_CELLS = 100
const USUAL = { glances: 40, contenders: 6, futures: 4 }
const REPLIES = 5

// Every colour has plans for a mark or a stone, so a guess tells their moves apart less well.
const FOR_BOUNTIES = { glances: 160, contenders: 8, futures: 8 }

// How many moves are ranked.
const CHOICES = 40

// Where nothing spawns: how many boards are followed, how far, and by how many moves each.
const BEAM = 10
const DEPTH = 6
const BRANCHES = 12

// Two moves ahead, a line that waits a turn looks as good as one taken now, but survives no longer.
// So taking it earns this share of a spawn's room.
const IN_HAND = 0.5

// What each move of waiting leaves of a gain, so that of two ways to it the shorter is taken.
const PATIENCE = 0.97

/** Looks ahead from one state, for an aim or a shape that the weights know nothing of. */
export class Planner {
  readonly appraiser: Appraiser
  private readonly state: State
  private readonly aim: Aim
  private readonly after: AfterMove
  private readonly futures: Future[]
  private readonly effort: number
  private readonly breadth: typeof USUAL
  /** The worth of the board as it stands. Moves are measured from it. */
  private readonly standing: number
  /** More than any board is worth. */
  private readonly win: number

  constructor(state: State, aim: Aim) {
    this.state = state
    this.aim = aim
    this.appraiser = new Appraiser(state, aim)
    this.after = emptyAfterMove(state.grid)
    this.effort = Math.min(1, FULL_EFFORT_CELLS / state.grid.size)
    this.breadth = this.appraiser.hasBounties && this.effort === 1 ? FOR_BOUNTIES : USUAL
    this.futures = state.spawn
      ? futuresOf(state)(Math.ceil(this.breadth.futures * this.effort))
      : []
    this.standing = this.appraiser.worth(
      { ...this.after, cells: state.cells, marks: state.marks },
      0,
    )
    this.win =
      aim.wants === 'points' ? 3 * aim.pointsNeeded + 10 * this.appraiser.unit : this.appraiser.most
  }

  /** The moves that look best, the best first. */
  choices(): Choice[] {
    const { state, breadth } = this
    // A guess does not know what a clear scores, so the richest is always looked at.
    const glanced = shortlist(
      state,
      this.appraiser.guess(state, this.aim.turnsLeft),
      breadth.glances,
    )
      .concat(this.richestClear())
      .filter((move, i, moves) => moves.indexOf(move) === i)
      .map((move) => ({ move, worth: this.glance(move) }))
      .sort(byWorth)
    if (this.aim.turnsLeft === 1) return glanced.slice(0, CHOICES)

    const count = state.spawn ? breadth.contenders : Math.ceil(2 * BEAM * this.effort)
    const contenders = glanced.slice(0, count).map(({ move }) => move)
    const searched = state.spawn
      ? contenders.map((move) => ({ move, worth: this.weigh(move) }))
      : this.follow(contenders)
    // The others were not searched, so their figures alone could rank them too high.
    let ceiling = Infinity
    return [...searched.sort(byWorth), ...glanced.slice(count, CHOICES)].map(({ move, worth }) => ({
      move,
      worth: (ceiling = Math.min(ceiling, worth)),
    }))
  }

  /** What a move gains at a glance, from a state that `depth` moves have led to. */
  glance(move: Packed, state = this.state, depth = 0, earned = 0): number {
    const { aim, appraiser } = this
    const after = playMove(state, fromOf(move), toOf(move), this.after)
    if (meetsGoal(aim, after, earned)) return this.win
    return (
      appraiser.pointsWorth(earned + after.points) +
      appraiser.worth(after, aim.turnsLeft - depth - 1) -
      this.standing
    )
  }

  /** What a move gains once it is searched. Every move meets the same futures. */
  weigh(move: Packed): number {
    const { state, aim } = this
    const glance = this.glance(move)
    if (aim.turnsLeft === 1 || glance === this.win) return glance
    if (!state.spawn) return this.follow([move])[0]!.worth

    const [from, to] = [fromOf(move), toOf(move)]
    const futures = this.after.cleared ? this.futures.slice(0, 1) : this.futures
    const isForRoom = aim.wants === 'room' && state.grid.shape === 'lines'
    const inHand = this.after.cleared && isForRoom ? IN_HAND * state.spawn : 0
    let total = 0
    for (const future of futures) {
      const after = playMove(state, from, to, emptyAfterMove(state.grid))
      const next = after.cleared
        ? withBoard(state, after)
        : landFuture(state, after, future, from, to)
      const replies = this.replies(next, 1, REPLIES).map((reply) =>
        this.glance(reply, next, 1, after.points),
      )
      total += replies.length ? Math.max(...replies) : glance
    }
    return (glance + (2 * total) / futures.length) / 3 + inHand
  }

  /** The most that each move leads to where nothing spawns, by a beam search. */
  private follow(moves: readonly Packed[]): Choice[] {
    const reached = new Map<Packed, number>()
    const seen = new Set<string>()
    const deepest = Math.min(Math.max(2, Math.ceil(DEPTH * this.effort)), this.aim.turnsLeft)
    let steps = moves.map((move) => this.step(move, move, this.state, 0, 0))
    for (let depth = 1; steps.length; depth++) {
      steps.sort(byWorth)
      for (const { move, worth } of steps) {
        const waited = worth - Math.abs(worth) * (1 - PATIENCE ** (depth - 1))
        reached.set(move, Math.max(reached.get(move) ?? -Infinity, waited))
      }
      if (depth === deepest || steps[0]!.worth === this.win) break
      const beam = steps.filter(({ state }) => {
        const board = String.fromCharCode(...state.cells, ...state.marks)
        return !seen.has(board) && seen.add(board)
      })
      steps = beam
        .slice(0, Math.ceil((depth === 1 ? 2 : 1) * BEAM * this.effort))
        .flatMap(({ move, state, earned }) =>
          this.replies(state, depth, BRANCHES).map((reply) =>
            this.step(move, reply, state, depth, earned),
          ),
        )
    }
    return [...reached].map(([move, worth]) => ({ move, worth }))
  }

  private step(first: Packed, move: Packed, state: State, depth: number, earned: number): Step {
    const worth = this.glance(move, state, depth, earned)
    const { cells, marks, points } = this.after
    const next = withBoard(state, { cells: cells.slice(), marks })
    return { move: first, worth, state: next, earned: earned + points }
  }

  private replies(state: State, depth: number, count: number): Packed[] {
    return shortlist(state, this.appraiser.guess(state, this.aim.turnsLeft - depth), count)
  }

  /** The move that is certain of the most points, if any is. */
  private richestClear(): Packed[] {
    let richest: Packed[] = []
    let most = 0
    for (const move of clearingMoves(this.state)) {
      const { points } = playMove(this.state, fromOf(move), toOf(move), this.after)
      if (points > most) [richest, most] = [[move], points]
    }
    return richest
  }
}

const byWorth = (a: Choice, b: Choice): number => b.worth - a.worth
