// Makes the weights: `pnpm -F coach train`, or `pnpm -F coach train standard` for some sets alone.
import { writeFileSync } from 'node:fs'
import type { RulesInput } from '@lines/core'
import type { Weights } from '../src/learned/value.js'
import { formatWeights, noWeights, parseWeights } from '../src/learned/weightText.js'
import type { Random } from '../src/search/random.js'
import storedGeneral from '../src/weights/general.js'
import { firstWeights, train, type Course } from './course.js'

const courses: Record<string, Course> = {
  general: { rules: anyRules, moves: 600_000, seed: 1 },
  standard: { rules: () => 'standard', moves: 1_500_000, seed: 2 },
  classic: { rules: () => 'classic', moves: 1_200_000, seed: 3 },
  lines98: { rules: () => 'lines98', moves: 1_100_000, seed: 4 },
  // Only the late levels are hard: those with every colour, and no wipe in sight.
  levels: { rules: () => ({ preset: 'levels', movesPerLevel: 0 }), moves: 900_000, seed: 5 },
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(courses, name))
if (unknown)
  throw new Error(`There is no set "${unknown}". There are: ${Object.keys(courses).join(', ')}.`)

// The other sets start from the general one, and are stored as differences from it.
let general = storedGeneral
for (const [name, course] of Object.entries(courses)) {
  if (asked.length && !asked.includes(name)) continue
  const base = name === 'general' ? noWeights() : parseWeights(general, noWeights())
  const text = formatWeights(run(name, course, name === 'general' ? firstWeights() : base), base)
  if (name === 'general') general = text
  writeFileSync(
    new URL(`../src/weights/${name}.ts`, import.meta.url),
    `/** Made by \`pnpm -F coach train\`. \`weightText.ts\` has the format. */\nexport default ${JSON.stringify(text)} as string\n`,
  )
}

/** Trains one set, and reports at each tenth of the way. */
function run(name: string, course: Course, start: Weights): Weights {
  const began = performance.now()
  let reported = { moves: 0, deaths: 0 }
  return train(course, start, (moves, deaths) => {
    if (
      Math.floor((10 * moves) / course.moves) === Math.floor((10 * reported.moves) / course.moves)
    )
      return
    const life = Math.round((moves - reported.moves) / Math.max(1, deaths - reported.deaths))
    const seconds = Math.round((performance.now() - began) / 1000)
    console.log(
      `${name}: ${Math.floor((100 * moves) / course.moves)}%, ${life} moves a death, ${seconds} s`,
    )
    reported = { moves, deaths }
  })
}

/** Sides of 6 to 10, with more colours on larger boards, with and without diagonals, under each preview. */
function anyRules(random: Random): RulesInput {
  const width = 7 + random(4)
  return {
    width,
    height: Math.min(10, width - 1 + random(3)),
    colorCount: Math.min(8, width - 3 + random(3)),
    diagonals: random(3) > 0,
    preview: (['none', 'colors', 'colors', 'colors', 'cells', 'cells'] as const)[random(6)],
  }
}
