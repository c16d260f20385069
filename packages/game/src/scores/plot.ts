/** A score, and when it was made. */
export interface Dated {
  date: number
  score: number
}

/** A place in the chart, in hundredths of its width and height from the top left. */
export type Point = [x: number, y: number]

/** Scores over time, ready to draw. */
export interface Plot {
  first: number
  last: number
  best: number
  /** The round, even score at the top of the chart. */
  top: number
  /** The games. Those that would cover each other are one dot. */
  dots: Point[]
  /** The averages of successive runs of games. There are none for fewer than four games. */
  trend: { score: number; at: Point }[]
}

const MOST_TREND_POINTS = 12

/** Lays out one score or more. */
export function plotOf(games: readonly Dated[]): Plot {
  const inOrder = [...games].sort((a, b) => a.date - b.date)
  const first = inOrder[0]!.date
  const last = inOrder.at(-1)!.date
  const best = games.reduce((most, { score }) => Math.max(most, score), 0)
  const top = roundAbove(best)
  const place = ({ date, score }: Dated): Point => [
    toHalves(first === last ? 50 : (100 * (date - first)) / (last - first)),
    toHalves(100 - (100 * score) / top),
  ]
  const dots = new Map<number, Point>()
  for (const game of inOrder) {
    const point = place(game)
    // One number for each place, since both figures are halves up to 100. Text is slow for many games.
    dots.set(1000 * point[0] + 2 * point[1], point)
  }
  const trend = averagesOf(inOrder).map((mean) => ({
    score: Math.round(mean.score),
    at: place(mean),
  }))
  return { first, last, best, top, dots: [...dots.values()], trend }
}

const toHalves = (value: number): number => Math.round(value * 2) / 2

function roundAbove(score: number): number {
  const unit = 10 ** Math.max(1, Math.floor(Math.log10(score)))
  return unit * [1, 2, 3, 4, 6, 8, 10].find((times) => times * unit >= score)!
}

function averagesOf(games: readonly Dated[]): Dated[] {
  const count = Math.min(MOST_TREND_POINTS, Math.floor(Math.sqrt(games.length)))
  if (count < 2) return []
  const startOf = (run: number): number => Math.round((run * games.length) / count)
  return Array.from({ length: count }, (_, i) => {
    const run = games.slice(startOf(i), startOf(i + 1))
    const mean = (field: keyof Dated): number =>
      run.reduce((sum, game) => sum + game[field], 0) / run.length
    return { date: mean('date'), score: mean('score') }
  })
}
