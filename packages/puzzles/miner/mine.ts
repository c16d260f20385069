// Mines whatever src/data lacks, and writes it there as it goes, so a stopped run resumes.
// Name chapters, or `daily`, to mine only those. With --fresh, their present puzzles are dropped.
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { format, resolveConfig } from 'prettier'
import { chapterLines } from '../src/data/chapters.js'
import { dailyLines } from '../src/data/daily.js'
import { parseEntry, type Entry } from '../src/puzzle.js'
import { findEntry } from '../src/generate/find.js'
import { fingerprint, formatEntry } from './entries.js'
import { ideas, type Chapter } from '../src/generate/ideas.js'
import { createRandom, type Random } from '../src/generate/random.js'
import { chapterRecipes, dailyRecipe, type Recipe } from '../src/generate/recipes.js'

const DAYS = 730
// 1 January 2027 is a Friday, and Monday is 0.
const FIRST_WEEKDAY = 4
const DAYS_PER_SAVE = 14
const CLIMBS_PER_CHAPTER_RECIPE = 2_000
const CLIMBS_PER_DAILY_RECIPE = 4

const chapters = Object.keys(ideas) as Chapter[]
const parts = [...chapters, 'daily']
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { fresh: { type: 'boolean' }, seed: { type: 'string', default: 'lines' } },
})
const unknown = positionals.find((name) => !parts.includes(name))
if (unknown !== undefined) {
  console.error(`There is no chapter "${unknown}". Choose from: ${parts.join(', ')}.`)
  process.exit(2)
}

const isChosen = (part: string): boolean => !positionals.length || positionals.includes(part)
const kept = (part: string, lines: readonly string[] = []): string[] =>
  values.fresh && isChosen(part) ? [] : [...lines]
const book = Object.fromEntries(chapters.map((name) => [name, kept(name, chapterLines[name])]))
const days = kept('daily', dailyLines)
const taken = new Set([...Object.values(book).flat(), ...days].map(parseEntry).map(fingerprint))

for (const chapter of chapters.filter(isChosen))
  if (!book[chapter]!.length) {
    book[chapter] = mineChapter(chapter)
    await save(
      'chapters',
      `/** The puzzles of each chapter, in the order of play. */
      export const chapterLines: Readonly<Record<string, readonly string[]>> = ${JSON.stringify(book)}`,
    )
  }

while (isChosen('daily') && days.length < DAYS) {
  days.push(mineDay(days.length))
  if (days.length % DAYS_PER_SAVE === 0 || days.length === DAYS)
    await save(
      'daily',
      `/** One puzzle for each day from 1 January 2027. */
      export const dailyLines: readonly string[] = ${JSON.stringify(days)}`,
    )
}

function mineChapter(chapter: Chapter): string[] {
  const entries = chapterRecipes(chapter).map((recipe, i, recipes) => {
    const random = createRandom(`${values.seed} ${chapter} ${i}`)
    const entry = mine(recipe, random, CLIMBS_PER_CHAPTER_RECIPE)
    if (!entry) throw new Error(`Nothing fits recipe ${i + 1} of ${chapter}. Ask for less.`)
    report(`${chapter} ${i + 1}/${recipes.length}`, entry)
    return entry
  })
  return entries.sort((a, b) => a.difficulty - b.difficulty).map(formatEntry)
}

function mineDay(index: number): string {
  const random = createRandom(`${values.seed} daily ${index}`)
  let entry: Entry | undefined
  while (!entry)
    entry = mine(dailyRecipe((FIRST_WEEKDAY + index) % 7, random), random, CLIMBS_PER_DAILY_RECIPE)
  report(`daily ${index + 1}/${DAYS}`, entry)
  return formatEntry(entry)
}

function mine(recipe: Recipe, random: Random, climbs: number): Entry | undefined {
  for (let i = 0; i < climbs; i++) {
    const entry = findEntry(recipe, random)
    if (!entry || taken.has(fingerprint(entry))) continue
    taken.add(fingerprint(entry))
    return entry
  }
  return undefined
}

function report(place: string, entry: Entry): void {
  console.log(`${process.uptime().toFixed(1)} s  ${place}  ${formatEntry(entry)}`)
}

async function save(name: string, code: string): Promise<void> {
  const file = new URL(`../src/data/${name}.ts`, import.meta.url)
  const header =
    '// Written by `pnpm -F puzzles mine`. Players store these by id: never change one.'
  const style = { ...(await resolveConfig(file)), parser: 'typescript' }
  writeFileSync(file, await format(`${header}\n\n${code}`, style))
}
