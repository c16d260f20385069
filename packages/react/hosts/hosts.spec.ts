import { createPosition, formatCell, legalMoves, play } from '@lines/core'
import { expect } from '@playwright/test'
import { problemsOf, test } from './install.js'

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

test('a Next.js server component passes a locale to the board', async ({
  nextSite: { url },
  page,
}) => {
  const problems = problemsOf(page)
  const response = await page.goto(`${url}ru`)
  expect(await response.text()).toContain('>Счёт<')
  await playAMove(page)
  await expect(page.getByRole('status')).toHaveText(/^[^A-Z]*Счёт/)
  expect(problems).toEqual([])
})

test('a Next.js server component reads and calls the words', async ({
  nextSite: { url },
  page,
}) => {
  const problems = problemsOf(page)
  await page.goto(`${url}words`)
  await expect(page.getByRole('heading')).toHaveText('Platz')
  await expect(page.locator('main > p')).toHaveText([
    '1.200 Punkte in 1 Zug',
    'Entfernt 3 rote Kugeln.',
    'Zug 0',
    '0',
  ])
  await expect(page.locator('[data-rank="1"]')).toContainText('Ich')
  expect(problems).toEqual([])
})

test('a Next.js route handler calls the functions', async ({ nextSite: { url }, request }) => {
  expect(await (await request.get(`${url}api/server`)).json()).toEqual({
    hint: 'Clears three reds.',
    reason: 'clears',
    remarks: true,
    names: ['Player 1'],
    isEntry: true,
    refusal: 'not-backup',
  })
})

test('in Next.js, a finished game reaches the scoreboard and the replay', async ({
  nextSite: { url },
  page,
}) => {
  const problems = problemsOf(page)
  await page.goto(`${url}addons`)
  // The scoreboard fills after hydration, so the board is ready too.
  await expect(page.locator('[data-state=empty]')).toBeVisible()
  await page.locator('#board [data-cell=c3]').click()
  await page.locator('#board [data-cell=c1]').click()
  await page.getByRole('button', { name: 'Step back' }).click()
  await expect(page.locator('#replay [data-cell=c3]')).toHaveAttribute('data-color', 'red')
  await page.reload()
  await expect(page.locator('[data-rank="1"]')).toContainText('Player 1')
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
