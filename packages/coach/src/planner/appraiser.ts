import { pointsFor, regions, STONE, WILD } from '@lines/core/kernel'
import type { Board, State } from '../board/state.js'
import type { AfterMove } from '../board/turn.js'
import type { Guesses } from '../judge.js'
import type { Aim } from './aim.js'
import { balls, bountiesLeft, readBlocks, readSites, survey, type PlanReader } from './plans.js'
import { sitesOf } from './sites.js'

// What a ball that the goal must clear is worth, in empty cells.
const TARGET = 3

// What a mark or a stone that the goal must clear is worth, in empty cells.
const BOUNTY = 30

// How much more a plan is worth if it takes a colour's last ball. Any more, and a plan that lacks
// one move would be worth more than finishing it.
const FINISHING = 1.3

// Points call for long plans, one at a time, and room for many quick ones. `ease` is what each move
// still to make leaves of a prize, and `later` what each better plan leaves of it.
const FOR_POINTS = { ease: 0.72, later: 0.6 }
const FOR_ROOM = { ease: 0.6, later: 0.85 }
const FOR_BOUNTIES = { ease: 0.5, later: 0.85 }

// How much more ease a plan for points has on an empty board than on a full one.
const EASE_OF_ROOM = 0.15

// What is lost of an empty cell outside the largest region, and what a colour's second plan adds.
const CUT_OFF = 0.3
const SECOND_PLAN = 0.1

// Work is looked up in tenths of a move, up to this many moves.
const MOST_WORK = 40

const best = new Float64Array(9)
const second = new Float64Array(9)
const movesOfBest = new Int16Array(9)

// Each colour's latest prize, and the size that it is for. Plans of one size come together.
const prizes = new Float64Array(9)
const sizeOfPrize = new Int16Array(9)

/**
 * Says what a board is worth to an aim, with no training: its room, and each colour's best plan.
 * Worth is counted in points if the aim is points, and otherwise in empty cells.
 */
export class Appraiser {
  /** What the smallest group is worth. */
  readonly unit: number
  /** More than any move can gain. */
  readonly most: number
  /** Whether the goal has marks or stones left to take. */
  readonly hasBounties: boolean
  private readonly state: State
  private readonly style: typeof FOR_ROOM
  private readonly aim: Aim
  /** What is left of a plan's prize, by the tenths of a move that it still needs. */
  private readonly shares: Float64Array
  private readonly roomWorth: number
  private turnsLeft = 0

  constructor(state: State, aim: Aim) {
    const { grid, spawn } = state
    this.state = state
    this.aim = aim
    const room = this.survey(state)
    this.most = 6 * grid.size + 2 * BOUNTY * bountiesLeft
    this.hasBounties = bountiesLeft > 0
    const isForPoints = aim.wants === 'points'
    this.style = isForPoints ? FOR_POINTS : this.hasBounties ? FOR_BOUNTIES : FOR_ROOM
    const ease = this.style.ease + (isForPoints ? EASE_OF_ROOM * (room / grid.size - 0.5) : 0)
    this.shares = Float64Array.from({ length: MOST_WORK * 10 + 1 }, (_, i) => ease ** (i / 10))
    this.unit =
      aim.wants === 'points'
        ? Math.max(1, this.pointsWorth(pointsFor(state.rules, grid.groupSize)))
        : grid.groupSize
    // Room matters only as far as there are spawns left to fill it.
    const pressure = Math.min(1, ((aim.turnsLeft - 1) * spawn || 0) / room)
    this.roomWorth =
      aim.wants === 'room'
        ? 1
        : pressure * (aim.wants === 'targets' ? 1 : this.unit / grid.groupSize)
  }

  /** What some points are worth. */
  pointsWorth(points: number): number {
    return this.aim.wants === 'points' ? Math.min(points, this.aim.pointsNeeded) : 0
  }

  /** The worth of the board after a move, with `turnsLeft` moves still to make. */
  worth(after: AfterMove, turnsLeft: number): number {
    const { cells, falling } = after
    const { grid, spawn } = this.state
    const free = this.survey(after)
    let worth = this.roomWorth * (free - falling.length - CUT_OFF * (free - largestRegion()))
    worth -= BOUNTY * bountiesLeft
    if (this.aim.wants === 'targets')
      for (let color = 1; color <= WILD; color++) {
        if (!this.isTarget(color)) continue
        worth -= TARGET * balls[color]!
        if (color < WILD && this.strands(color, 0)) return -TARGET * grid.size
      }
    if (turnsLeft < 1) return worth
    if (free <= falling.length && spawn) return worth - 10 * this.unit

    for (const color of falling) balls[color]!++
    this.readPlans(cells, turnsLeft, this.bestPlans)
    // The best plan comes first, and the others wait for it.
    for (let weight = 1; ; weight *= this.style.later) {
      let color = 0
      for (let other = 1; other < 9; other++) if (best[other]! > best[color]!) color = other
      if (!color) return worth
      const fits = movesOfBest[color]! <= turnsLeft
      if (fits) turnsLeft -= movesOfBest[color]!
      worth += (fits ? weight : weight / 4) * (best[color]! + SECOND_PLAN * second[color]!)
      best[color] = 0
    }
  }

  /** Guesses at every move from the best plan that it helps, and the best that it harms. */
  guess({ grid, cells, marks, nextColors, nextCells }: State, turnsLeft: number): Guesses {
    const expected = cells.slice()
    nextCells.forEach(
      (cell, i) => cell >= 0 && turnsLeft > 1 && (expected[cell] ||= nextColors[i]!),
    )
    // At `cell * 9 + color`, the best plan of that colour through the cell.
    const through = new Float32Array(grid.size * 9)
    this.survey({ cells: expected, marks })
    for (const color of nextColors) balls[color]!++
    this.readPlans(expected, turnsLeft, {
      wants: (color, size, bounty, moves) =>
        this.planWorth(color, size, bounty, moves, moves) > best[color]! / 4,
      read: (color, size, bounty, moves, work, plan) => {
        const worth = this.planWorth(color, size, bounty, moves, work)
        best[color] = Math.max(best[color]!, worth)
        for (const cell of plan)
          through[cell * 9 + color] = Math.max(through[cell * 9 + color]!, worth)
      },
    })

    const lift = new Float32Array(grid.size)
    const drop = new Float32Array(grid.size * 9)
    // A plan that falls well short of its colour's best changes little.
    const weighed = (cell: number, color: number): number =>
      best[color] ? through[cell * 9 + color]! ** 2 / best[color] : 0
    for (let cell = 0; cell < grid.size; cell++) {
      let all = 0
      for (let color = 1; color < 9; color++) all += weighed(cell, color)
      const ball = cells[cell]!
      // A wild serves every colour, and is in the way of none.
      if (ball >= WILD) lift[cell] = all
      else if (ball) lift[cell] = 2 * weighed(cell, ball) - all
      else {
        drop[cell * 9] = -all
        for (let color = 1; color < 9; color++)
          drop[cell * 9 + color] = all / 2 - 1.5 * weighed(cell, color)
      }
    }
    return { lift, drop, overlap: () => 0 }
  }

  private readonly bestPlans: PlanReader = {
    wants: (color, size, bounty, moves) =>
      this.planWorth(color, size, bounty, moves, moves) > second[color]!,
    read: (color, size, bounty, moves, work) => {
      const worth = this.planWorth(color, size, bounty, moves, work)
      second[color] = Math.max(second[color]!, Math.min(worth, best[color]!))
      if (worth <= best[color]!) return
      best[color] = worth
      movesOfBest[color] = moves
    },
  }

  private survey(board: Board): number {
    return survey(this.state.grid, board, this.isTarget(STONE))
  }

  private readPlans(cells: Uint8Array, turnsLeft: number, reader: PlanReader): void {
    const { grid } = this.state
    this.turnsLeft = turnsLeft
    best.fill(0)
    second.fill(0)
    sizeOfPrize.fill(0)
    const wantsBigGroups = this.aim.wants !== 'room' && !this.hasBounties
    if (grid.shape !== 'blocks') return readSites(sitesOf(grid, wantsBigGroups), cells, reader)
    const sizeFor = (color: number): number =>
      this.strands(color, grid.groupSize) ? balls[color]! : grid.groupSize
    readBlocks(grid, cells, sizeFor, reader)
  }

  private planWorth(
    color: number,
    size: number,
    bounty: number,
    moves: number,
    work: number,
  ): number {
    const share = this.shares[Math.min(MOST_WORK * 10, (work * 10) | 0)]!
    // A plan that there is no time for is still a better use of a move than none.
    const inTime =
      moves <= this.turnsLeft && (work <= this.turnsLeft || !this.state.spawn) ? 1 : 0.1
    if (sizeOfPrize[color] !== size) prizes[color] = this.prize(color, (sizeOfPrize[color] = size))
    const prize = prizes[color]!
    return prize === 0 ? 0 : (prize + BOUNTY * bounty) * share * inTime
  }

  /** What a group is worth without its bounty, or 0 if it cannot or must not be made. */
  private prize(color: number, size: number): number {
    const { state } = this
    if ((!state.spawn && size > balls[color]! + balls[WILD]!) || this.strands(color, size)) return 0
    // A move that clears also saves a spawn.
    const room = this.roomWorth * (size + state.spawn)
    if (this.aim.wants !== 'targets') return room + this.pointsWorth(pointsFor(state.rules, size))
    if (!this.isTarget(color)) return room + size / 10
    return room + TARGET * Math.min(size, balls[color]!) * (size >= balls[color]! ? FINISHING : 1)
  }

  /** Whether a group would leave too few balls of a colour that the goal must clear, with no more to come. */
  private strands(color: number, size: number): boolean {
    const left = balls[color]! - size
    return (
      !this.state.spawn &&
      this.isTarget(color) &&
      left > 0 &&
      left + balls[WILD]! < this.state.grid.groupSize
    )
  }

  private isTarget(color: number): boolean {
    return ((this.aim.targets >> color) & 1) === 1
  }
}

function largestRegion(): number {
  let largest = 0
  for (let region = 1; region <= regions.count; region++)
    largest = Math.max(largest, regions.ends[region]! - regions.ends[region - 1]!)
  return largest
}
