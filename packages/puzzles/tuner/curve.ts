// Prints how often the casual bot wins each stage, with noise that the tuning did not use.
import { drafts } from '../src/journey/drafts.js'
import { stages } from '../src/journey/index.js'
import { targetOf } from './targets.js'
import { playTries, winRate } from './tries.js'

const TRIES = 1000

const rates = new Map<string, number[]>()
console.log(row('stage', 'limit', 'two', 'three', 'target', 'wins'))
for (const [i, { id, chapter, options, stars }] of stages.entries()) {
  const rate = winRate(playTries(options, TRIES, 'curve'))
  rates.set(chapter, [...(rates.get(chapter) ?? []), rate])
  console.log(
    row(id, options.rules.turnLimit, ...stars, `${targetOf(drafts[i]!)}%`, `${rate.toFixed(0)}%`),
  )
}
console.log(`\n${row('chapter', 'mean')}`)
for (const [chapter, list] of rates)
  console.log(row(chapter, `${(list.reduce((a, b) => a + b) / list.length).toFixed(0)}%`))

function row(name: string, ...cells: unknown[]): string {
  return name.padEnd(12) + cells.map((cell) => String(cell).padStart(8)).join('')
}
