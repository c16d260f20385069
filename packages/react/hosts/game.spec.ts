import { expect } from '@playwright/test'
import { documented, problemsOf, test } from './install.js'

/** Plays the coach's hint, opens a page whose code loads late, and has a puzzle made in a worker. */
async function expectGameToWork(page) {
  await expect(page.locator('[role=gridcell][data-color]')).toHaveCount(3)
  expect(page.workers()).toEqual([])
  await page.getByRole('button', { name: 'Hint' }).click()
  await page.locator('[data-mark=target]').click()
  await expect(page.locator('[role=gridcell][data-color]')).toHaveCount(6)
  expect(page.workers()).toHaveLength(1)

  const address = page.url()
  await page.getByRole('link', { name: 'Settings' }).click()
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible()

  await page.getByRole('link', { name: 'Back to the game' }).click()
  await page.getByRole('link', { name: /^Modes/ }).click()
  await page.getByRole('link', { name: /^Puzzles No luck/ }).click()
  await page.getByRole('link', { name: 'Practice' }).click()
  await expect(page.getByRole('img', { name: 'Difficulty 1 of 7' })).toHaveCount(1)
  await expect(page.getByRole('grid')).toBeVisible()
  expect(page.url()).toBe(address)
}

const frameOf = (page) => page.getByRole('region', { name: 'Lines', exact: true })

test('the game’s README has the commands that these sites are installed with', () => {
  const commands = documented('$PACKS', 'packages/game/README.md')
  expect(commands).toContain(documented('pack-destination'))
  expect(commands).toContain(documented('lines-game-0.2.0.tgz'))
})

test('the whole game plays on React 18 with Tailwind, and obeys a class', async ({
  viteSite: { url },
  page,
}) => {
  const problems = problemsOf(page)
  await page.goto(`${url}game.html`)
  await expect(frameOf(page)).toHaveCSS('height', '600px')
  await expectGameToWork(page)
  expect(problems).toEqual([])
})

test('Next.js sends the game’s empty frame, which fills under a strict policy', async ({
  nextSite: { url },
  page,
}) => {
  const problems = problemsOf(page)
  const response = await page.goto(`${url}game`)
  expect(response.headers()['content-security-policy']).toMatch(/^default-src 'self'; script-src/)
  expect(await response.text()).toMatch(/<div [^>]*class="lines-theme lines-game"[^>]*><\/div>/)
  await expect(frameOf(page)).toHaveCSS('height', `${page.viewportSize().height}px`)
  await expectGameToWork(page)
  expect(problems).toEqual([])
})
