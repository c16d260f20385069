// Tunes each stage that src/journey/tunings.ts lacks, and writes it there at once, so a stopped run
// resumes. Name stages by id to tune those afresh instead.
import { writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { drafts } from '../src/journey/drafts.js'
import { tunings } from '../src/journey/tunings.js'
import { targetOf } from './targets.js'
import { tune } from './tuner.js'

const ids = process.argv.slice(2)
const unknown = ids.find((id) => !drafts.some((draft) => draft.id === id))
if (unknown !== undefined) {
  console.error(`There is no stage "${unknown}". An id is a chapter and a number, as in walls-3.`)
  process.exit(2)
}

const tuned = { ...tunings }
for (const draft of drafts.filter(({ id }) => (ids.length ? ids.includes(id) : !tuned[id])))
  try {
    const [seed, limit, two, three] = (tuned[draft.id] = tune(draft, targetOf(draft)))
    await save()
    console.log(
      `${process.uptime().toFixed(0)} s  ${seed}  limit ${limit}, stars ${two} and ${three}`,
    )
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    console.error(error.message)
    process.exitCode = 1
  }

async function save(): Promise<void> {
  const file = new URL('../src/journey/tunings.ts', import.meta.url)
  const inOrder = Object.fromEntries(drafts.map(({ id }) => [id, tuned[id]]))
  const code = `// Written by \`pnpm -F puzzles journey:tune\`. Players' stars rest on these: never change a released one.
    import type { Tuning } from './stage.js'

    /** Each stage's seed, turn limit, turns for two and three stars, and solution. */
    export const tunings: Readonly<Record<string, Tuning>> = ${JSON.stringify(inOrder)}`
  writeFileSync(file, await format(code, { ...(await resolveConfig(file)), parser: 'typescript' }))
}
