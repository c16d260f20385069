import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bestMove } from '@lines/coach'
import { createPosition, formatCell, legalMoves, play } from '@lines/core'
import { expect } from '@playwright/test'
import { checkout, documented, problemsOf, test } from './install.js'

const start = createPosition({ seed: 'host' })
const move = legalMoves(start).at(-1)

async function playAMove(board) {
  const cell = (at) => board.locator(`[data-cell=${formatCell(start.rules, at)}]`)
  // A click that comes before hydration selects nothing.
  await expect(async () => {
    await cell(move.from).click()
    await expect(cell(move.from)).toHaveAttribute('aria-selected', 'true', { timeout: 1000 })
  }).toPass()
  await cell(move.to).click()
  await expect(board.locator('[data-animating]')).toHaveCount(0)
  const colors = await board
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.color ?? null))
  expect(colors).toEqual(play(start, move).position.board)
}

test('the packed packages pass publint and attw', ({ outside }) => {
  const tools = outside.folder('tools')
  const packs = readdirSync(outside.packs)
  const packages = ['cli', ...readdirSync(join(checkout, 'packages'))]
  expect(packs.map((name) => name.split('-')[1])).toEqual(packages.sort())
  for (const name of packs) {
    const [bin, pack] = [join(checkout, 'node_modules/.bin'), join(outside.packs, name)]
    tools.run(`"${bin}/publint" run --strict "${pack}"`)
    // The terminal app exports nothing, so it has no types to check.
    if (!name.includes('cli')) tools.run(`"${bin}/attw" --profile esm-only "${pack}"`)
  }
})

test('a Next.js server component shows a board that plays under a strict policy', async ({
  nextSite: { url },
  page,
}) => {
  const problems = problemsOf(page)
  const response = await page.goto(url)
  expect(response.headers()['content-security-policy']).toMatch(/^default-src 'self'; script-src/)
  expect((await response.text()).match(/data-color="/g)).toHaveLength(3)
  await expect(page.getByRole('heading')).toHaveText(`${legalMoves(start).length} moves`)
  await playAMove(page)
  expect(problems).toEqual([])
})

test('on React 18 with Tailwind, the board plays, looks the same and obeys a class', async ({
  viteSite: { url },
  page,
}) => {
  const problems = problemsOf(page)
  const looks = []
  for (const name of ['index', 'before', 'after']) {
    await page.goto(`${url}${name}.html`)
    await playAMove(page.locator('#plain'))
    await expect(page.locator('output')).toHaveText(/^React 18\..*turns: 1$/)
    looks.push(await page.locator('#plain').screenshot({ animations: 'disabled' }))
    if (name === 'index') continue
    await expect(page.locator('#styled')).toHaveCSS('width', '300px')
    await expect(page.locator('#styled [role=grid]')).toHaveCSS(
      'background-color',
      'rgb(255, 255, 0)',
    )
  }
  expect(looks.map((look) => look.equals(looks[0]))).toEqual([true, true, true])
  expect(problems).toEqual([])
})

test('the coach gives the same move from its pack', ({ outside }) => {
  const home = outside.folder('coach')
  home.run('npm init -y')
  home.run(documented('coach-0.1.0.tgz"\n'))
  writeFileSync(
    join(home.path, 'hint.mjs'),
    `import { bestMove } from '@lines/coach'
    import { createPosition } from '@lines/core'
    console.log(JSON.stringify(bestMove(createPosition({ seed: 'host' }))))`,
  )
  expect(JSON.parse(home.run('node hint.mjs'))).toEqual(bestMove(start))
})

test('a puzzle from its pack is won by its solution', ({ outside }) => {
  const home = outside.folder('puzzles')
  home.run('npm init -y')
  home.run(documented('lines-puzzles-0.1.0.tgz'))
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
  home.run(documented('lines-cli-0.1.0.tgz'))
  expect(
    home.run(`npx lines verify "${checkout}/packages/core/test/golden/classic.txt"`),
  ).toContain('classic')
})

test('pnpm installs the packages from a git URL', ({ outside }) => {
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
    import '@lines/puzzles'
    import { LinesBoard } from '@lines/react'
    import { createElement } from 'react'
    import { renderToString } from 'react-dom/server'
    console.log(renderToString(createElement(LinesBoard, { seed: 'host' })))`,
  )
  site.run(documented('--allow-build'))
  expect(site.run('node page.js').match(/role="gridcell"/g)).toHaveLength(64)
})
