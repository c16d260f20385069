// Proves every stored puzzle again, and prints the figures of README.md, in this folder.
import { chapterLines } from '../src/data/chapters.js'
import { dailyLines } from '../src/data/daily.js'
import { sizeOf } from '../src/puzzle.js'
import type { Chapter } from '../src/generate/ideas.js'
import { prove, type Proof } from './proof.js'

// In the order of the data: 1 January 2027 is a Friday.
const WEEKDAYS = ['Friday', 'Saturday', 'Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday']

const all: Proof[] = []
console.log('| puzzles | count | moves | difficulty | mean surprise | narrow | confirmed |')
console.log('| --- | --- | --- | --- | --- | --- | --- |')
for (const [chapter, lines] of Object.entries(chapterLines))
  proveAll(chapter, lines, chapter as Chapter)
for (const weekday of [3, 4, 5, 6, 0, 1, 2])
  proveAll(
    WEEKDAYS[weekday]!,
    dailyLines.filter((_, day) => day % 7 === weekday),
  )
tally('Sizes', ({ entry }) => String(sizeOf(entry.board)))
tally('Goals', ({ entry: { goal } }) =>
  'score' in goal ? 'score' : goal.clear === 'board' ? 'board' : 'colour',
)

function proveAll(name: string, lines: readonly string[], chapter?: Chapter): void {
  const proofs = lines.map((line) => prove(line, chapter))
  all.push(...proofs)
  for (const { entry, faults } of proofs)
    for (const fault of faults) {
      console.error(`${name}: ${entry.board} ${fault}.`)
      process.exitCode = 1
    }
  const cells = [
    name,
    proofs.length,
    rangeOf(proofs.map(({ entry }) => entry.solution.length)),
    rangeOf(proofs.map(({ entry }) => entry.difficulty)),
    (proofs.reduce((sum, { surprise }) => sum + surprise, 0) / proofs.length).toFixed(1),
    proofs.filter(({ narrow }) => narrow).length,
    proofs.filter(({ confirmed }) => confirmed).length,
  ]
  console.log(`| ${cells.join(' | ')} |`)
}

function rangeOf(values: number[]): string {
  return [...new Set([Math.min(...values), Math.max(...values)])].join('–')
}

function tally(title: string, kindOf: (proof: Proof) => string): void {
  const kinds = all.map(kindOf).sort()
  const counts = [...new Set(kinds)].map(
    (kind) => `${kind}: ${kinds.filter((each) => each === kind).length}`,
  )
  console.log(`${title}  ${counts.join(', ')}`)
}
