import type { Move } from '@lines/core'
import { clearBy, type Clear } from './board/clear.js'
import type { View } from './board/state.js'
import { followUp, richestClear } from './clears.js'
import { contrastOf, type Contrast } from './contrast.js'
import { explain, type Reason } from './explain.js'
import { oddsOfClear, oddsOfSetUp, type Odds } from './odds.js'
import { movesLeftIn } from './planner/aim.js'
import { situationOf } from './planner/situation.js'
import { isMistake, type Valuation } from './valuation.js'

/** What made a move a mistake. The first that applies is named, in this order. */
export type Cause = 'goal' | 'points' | 'clears' | 'setUp' | 'odds' | Reason['type'] | 'outlook'

/** What a move and the coach's each do, and which of their differences matters. */
export interface Account extends Contrast {
  /** What `explain` gives for the played move. */
  readonly reasons: readonly Reason[]
  /** What `explain` gives for the coach's move. */
  readonly bestReasons: readonly Reason[]
  /** What the played move cleared. */
  readonly cleared?: Clear
  /** The clear that the played move set up. */
  readonly followUp?: Clear
  /** The clear that the coach's move sets up. */
  readonly bestFollowUp?: Clear
  /** A clear that was there and was not played, if the played move cleared fewer balls or none. It is the coach's, if that clears. */
  readonly missed?: Clear
  /** The chance that a move can clear on the next turn, if that is the cause. */
  readonly odds?: Odds
  /** The chance that a move can then clear or set up a clear, if that is the cause. */
  readonly outlook?: Odds
  /** It is absent if the move is no mistake, or the coach cannot tell why it is one. */
  readonly cause?: Cause
}

// A smaller gap in the odds teaches less than a start or a region does.
const TELLING_GAP = 0.1

const sizeOf = (clear?: Clear): number => clear?.cells.length ?? 0

/** Gives the account of a valued move. */
export function accountFor(view: View, played: Move, valuation: Valuation): Account {
  const { best } = valuation
  const { state } = situationOf(view)
  const [reasons, bestReasons] = [explain(view, played), explain(view, best)]
  const [cleared, bestClear] = [clearBy(state, played), clearBy(state, best)]
  const there = bestClear ?? richestClear(state)
  const account: Account = withoutGaps({
    ...{ reasons, bestReasons, ...contrastOf(reasons, bestReasons), cleared },
    followUp: followUp(view, played) ?? undefined,
    bestFollowUp: followUp(view, best) ?? undefined,
    missed: sizeOf(there) > sizeOf(cleared) ? there : undefined,
  })
  if (!isMistake(valuation)) return account

  const because = (cause: Cause): Account => ({ ...account, cause })
  const { bestFollowUp, gain, harm } = account
  const reason = gain ?? harm
  if (valuation.cost.unit === 'win') return because('goal')
  if (sizeOf(bestClear) > sizeOf(cleared)) return because(cleared ? 'points' : 'clears')
  if (cleared && !bestClear) {
    if ((bestFollowUp?.points ?? 0) > cleared.points) return because('points')
  } else {
    if (sizeOf(bestFollowUp) > sizeOf(account.followUp)) return because('setUp')
    const odds = movesLeftIn(view) > 1 && oddsOfClear(state, played, best)
    const isTelling = odds && (odds.best - odds.played >= TELLING_GAP || !reason)
    if (isTelling) return { ...because('odds'), odds }
  }
  if (reason) return because(reason.type)
  const outlook = movesLeftIn(view) > 2 && oddsOfSetUp(state, played, best)
  return outlook ? { ...because('outlook'), outlook } : account
}

function withoutGaps<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field)) as T
}
