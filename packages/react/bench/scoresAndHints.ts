// In Chromium: how long the best of 20,000 scores take to read, and how long a hint waits after ten
// were cancelled. It bundles the source, so it needs no build.
// Usage: pnpm -F react bench:waits
import { chromium } from '@playwright/test'
import { build } from 'esbuild'
import { launchOptions } from '../../../browser.config.js'

async function bundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: `${import.meta.dirname}/../../game` },
    ...{ bundle: true, write: false, format: 'esm', conditions: ['@lines/source'] },
  })
  return outputFiles[0].text
}

const files = {
  '/': '',
  '/worker.js': await bundle(`import '@lines/coach/worker'`),
  '/page.js': await bundle(`
    import { createGame, createPosition } from '@lines/core'
    import { puzzles } from '@lines/puzzles'
    import { createCoach } from '@lines/react/coach'
    import { createLinesScores, entryOf } from '@lines/react/scoreboard'

    async function timed(work) {
      const start = performance.now()
      await work()
      return Math.round(performance.now() - start)
    }

    export async function measure() {
      const scores = createLinesScores({ storageKey: 'bench' })
      const entry = entryOf(createGame())
      for (let batch = 0; batch < 40; batch++)
        await scores.addAll(Array.from({ length: 500 }, (_, i) => ({ ...entry, id: batch + ' ' + i, score: i })))
      const figures = {
        'all 20,000 scores': await timed(() => scores.read({})),
        'the best ten': await timed(() => scores.read({ rules: entry.rules, best: 10 })),
        'the best ten, with no rules named': await timed(() => scores.read({ overview: 10 })),
      }

      const coach = createCoach()
      const [hard, easy] = [puzzles.at(-1), puzzles[0]].map(({ options }) => createPosition(options))
      figures['a first easy hint'] = await timed(() => coach.hint(easy))
      figures['a hard hint'] = await timed(() => coach.hint(hard))
      for (let i = 0; i < 10; i++) await coach.hint(hard, { signal: AbortSignal.timeout(5) })
      figures['an easy hint after ten hard ones were cancelled'] = await timed(() => coach.hint(easy))
      return figures
    }`),
}

const browser = await chromium.launch(launchOptions)
try {
  const context = await browser.newContext()
  await context.route('**', (route) => {
    const { pathname } = new URL(route.request().url())
    const contentType = pathname === '/' ? 'text/html' : 'text/javascript'
    return route.fulfill({ contentType, body: files[pathname] })
  })
  const page = await context.newPage()
  await page.goto('https://bench.invalid/')
  const figures = await page.evaluate(`import('/page.js').then(({ measure }) => measure())`)
  for (const [name, time] of Object.entries(figures)) console.log(`${name}: ${time} ms`)
} finally {
  await browser.close()
}
