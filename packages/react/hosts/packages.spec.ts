import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bestMove } from '@lines/coach'
import { createPosition } from '@lines/core'
import { expect } from '@playwright/test'
import { blocksOf, deadLinksIn, linksIn, readDoc } from 'lines-testing/docs'
import { checkout, documented, test } from './install.js'

const libraries = readdirSync(join(checkout, 'packages')).filter((name) => name !== 'testing')

/** The paths that a host may import from a package, with one language for a pattern. */
const entriesOf = (folder) =>
  Object.keys(JSON.parse(readDoc(`packages/${folder}/package.json`)).exports)
    .filter((path) => path !== './version/*')
    .map((path) => path.replace('*', 'de'))

test('the packs pass publint, and every entry has types under any resolution', ({ outside }) => {
  const tools = outside.folder('tools')
  const packs = readdirSync(outside.packs)
  expect(packs.map((name) => name.split('-')[1])).toEqual(['cli', ...libraries].sort())
  for (const name of packs) {
    const [bin, pack] = [join(checkout, 'node_modules/.bin'), join(outside.packs, name)]
    tools.run(`"${bin}/publint" run --strict "${pack}"`)
    const folder = name.split('-')[1]
    // The terminal app exports nothing, so it has no types to check.
    if (folder === 'cli') continue
    const typed = entriesOf(folder).filter((path) => !path.endsWith('.json'))
    // They are ES modules, so `require` is not promised.
    const flags = `--ignore-rules cjs-resolves-to-esm --entrypoints ${typed.join(' ')}`
    tools.run(`"${bin}/attw" "${pack}" ${flags}`)
  }
})

test('each pack carries the docs that its README links to', ({ outside }) => {
  for (const name of readdirSync(outside.packs)) {
    const home = outside.folder('unpacked')
    home.run(`tar -xzf "${join(outside.packs, name)}" --strip-components 1`)
    expect(linksIn(join(home.path, 'README.md')), name).toContain('docs/install.md')
    const pages = readdirSync(join(home.path, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((page) => `docs/${page}`)
    for (const page of ['README.md', ...pages])
      expect(deadLinksIn(join(home.path, page)), `${page} in ${name}`).toEqual([])
  }
})

test('every entry loads in Jest 29 and Vitest, with the documented settings', ({ outside }) => {
  const home = outside.folder('runners', join(import.meta.dirname, 'runners'))
  const write = (name, text) => writeFileSync(join(home.path, name), text)
  home.run(documented('lines-*.tgz'))
  const entries = libraries.flatMap((folder) =>
    entriesOf(folder).map((path) => `@lines/${folder}${path.slice(1)}`),
  )
  const load = (list) =>
    write('every-entry.js', list.map((entry) => `import '${entry}'`).join('\n'))

  // <lines-game> finds its other files by `import.meta`, which Jest's CommonJS does not have.
  load(entries.filter((entry) => !/element\/(lines-game|game\/)/.test(entry)))
  const jest = 'FORCE_COLOR=0 npx jest --no-cache --testRegex board.js 2>&1'
  expect(() => home.run(jest)).toThrow(/Unexpected token 'export'|Cannot use import statement/)
  const [jestSettings, vitestSettings] = blocksOf('docs/install.md', 'js')
  write('jest.config.cjs', jestSettings)
  expect(home.run(jest)).toMatch(/Tests: +5 passed, 5 total/)

  load(entries)
  write('vitest.config.mjs', vitestSettings)
  write('board.test.js', `import './board.js'`)
  const vitest = `NO_COLOR=1 "${checkout}/node_modules/.bin/vitest" run`
  expect(home.run(vitest)).toMatch(/Tests +5 passed \(5\)/)
})

test("the element's types hold in React 19 and in Vue", ({ outside }) => {
  const home = outside.folder('templates', join(import.meta.dirname, 'templates'))
  home.run(documented('lines-element-0.2.0.tgz'))
  writeFileSync(join(home.path, 'react/Documented.tsx'), blocksOf('docs/element.md', 'tsx')[0])
  writeFileSync(join(home.path, 'vue/Documented.vue'), blocksOf('docs/element.md', 'vue')[0])
  expect(home.run('npx vue-tsc')).toBe('')
})

test('the coach gives the same move from its pack', ({ outside }) => {
  const home = outside.folder('coach')
  home.run('npm init -y')
  home.run(documented('lines-coach-0.2.0.tgz"\n'))
  writeFileSync(
    join(home.path, 'hint.mjs'),
    `import { bestMove } from '@lines/coach'
    import { createPosition } from '@lines/core'
    console.log(JSON.stringify(bestMove(createPosition({ seed: 'host' }))))`,
  )
  expect(JSON.parse(home.run('node hint.mjs'))).toEqual(bestMove(createPosition({ seed: 'host' })))
})

test('a puzzle from its pack is won by its solution', ({ outside }) => {
  const home = outside.folder('puzzles')
  home.run('npm init -y')
  home.run(documented('lines-puzzles-0.2.0.tgz"\n'))
  writeFileSync(
    join(home.path, 'solve.mjs'),
    `import { createPosition, play } from '@lines/core'
    import { dailyPuzzle } from '@lines/puzzles'
    const { options, solution } = dailyPuzzle('2027-01-31')
    let position = createPosition(options)
    for (const move of solution) position = play(position, move).position
    console.log(position.outcome)`,
  )
  expect(home.run('node solve.mjs').trim()).toBe('goal')
})

test('the terminal app runs from its pack', ({ outside }) => {
  const home = outside.folder('terminal')
  home.run('npm init -y')
  home.run(documented('lines-cli-0.2.0.tgz'))
  expect(home.run(`npx lines verify "${checkout}/packages/testing/golden/classic.txt"`)).toContain(
    'classic',
  )
  // Only this command loads the app's dependencies.
  expect(home.run('echo pass | npx lines play --rules passing=true game.txt')).toContain('Turn 1')
})

test('pnpm installs the packages from a git URL', async ({ outside, page }) => {
  // A copy of the working tree, so that changes are tested before they are committed.
  outside
    .folder('repo', checkout)
    .run(
      'git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm test',
    )
  const site = outside.folder('git')
  writeFileSync(
    join(site.path, 'package.json'),
    '{ "type": "module", "dependencies": { "react": "~19.3.0", "react-dom": "~19.3.0" } }',
  )
  writeFileSync(
    join(site.path, 'page.js'),
    `import '@lines/coach'
    import { LinesGame } from '@lines/game'
    import '@lines/puzzles'
    import { LinesBoard } from '@lines/react'
    import '@lines/react/coach'
    import '@lines/react/replay'
    import '@lines/react/scoreboard'
    import '@lines/react/sound'
    import '@lines/react/gamepad'
    import { createElement } from 'react'
    import { renderToString } from 'react-dom/server'
    console.log(renderToString(createElement(LinesBoard, { seed: 'host' })))
    console.log(renderToString(createElement(LinesGame)))`,
  )
  // Outside the clone the command must name the version itself, or a mirror may fail the build.
  const { packageManager } = JSON.parse(readDoc('package.json'))
  expect(documented('--allow-build')).toContain(`${packageManager} add`)
  site.run(documented('--allow-build'))
  const html = site.run('node page.js')
  expect(html.match(/role="gridcell"/g)).toHaveLength(64)
  expect(html).toContain('lines-game')
  expect(site.run('cat node_modules/@lines/game/dist/styles.css')).toContain('.lines-game')
  expect(site.run('cat node_modules/@lines/coach/dist/*.js')).toContain('@lines/core/version/')

  await page.setContent('<lines-board></lines-board>')
  const path = join(site.path, 'node_modules/@lines/element/dist/lines-element.js')
  await page.addScriptTag({ path })
  await expect(page.getByRole('gridcell')).toHaveCount(64)
})
