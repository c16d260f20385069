import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bestMove } from '@lines/coach'
import { formatCell, legalMoves } from '@lines/core'
import { readLinesSave } from '@lines/react'
import { expect } from '@playwright/test'
import { expectAccessible } from '../e2e/axe.js'
import { checkout, documented, problemsOf, test } from './install.js'

/** A copy of an example, installed from the packs by the command in its README. */
function copyOf(outside, name) {
  const copy = outside.folder(`example-${name}`, join(checkout, 'examples', name))
  copy.run(documented('$PACKS', `examples/${name}/README.md`))
  return copy
}

const cellIn = (page, rules, cell) => page.locator(`[data-cell=${formatCell(rules, cell)}]`)
const stat = (page, name) => page.locator(`[data-stat=${name}] dd`)

async function playMove(page, rules, { from, to }) {
  await cellIn(page, rules, from).click()
  await cellIn(page, rules, to).click()
}

test.describe('with no motion', () => {
  test.use({ reducedMotion: 'reduce' })

  test('the plain page plays, keeps each game, and opens from disk', async ({ outside, page }) => {
    expect(documented('$PACKS', 'examples/html/README.md')).toBe(documented('lines-element-0'))
    const site = copyOf(outside, 'html')
    const problems = problemsOf(page)
    await page.goto(await site.serve('npm start'))
    const shown = () =>
      page.locator('lines-board').evaluate((board) => board.store.getState().game.position)
    const first = await shown()
    await playMove(page, first.rules, legalMoves(first)[0])
    const underWay = await shown()
    expect(underWay.turn).toBe(1)
    await expectAccessible(page)

    await page.getByRole('combobox', { name: 'Game' }).selectOption('Ten moves')
    await expect(stat(page, 'turnsLeft')).toHaveText('10')
    for (let position = await shown(); !position.over; position = await shown())
      await playMove(page, position.rules, bestMove(position))
    await expect(page.getByText(`Your last game scored ${(await shown()).score}.`)).toBeVisible()
    const ended = await shown()
    await page.getByRole('combobox', { name: 'Look' }).selectOption('Retro')
    await page.reload()
    await expect(page.locator('[data-theme=retro]').getByRole('grid')).toBeVisible()
    await expect(page.getByRole('combobox', { name: 'Game' })).toHaveValue(/turnLimit=10/)
    expect(await shown()).toEqual(ended)
    await page.getByRole('combobox', { name: 'Game' }).selectOption('Until it is full')
    await expect.poll(shown).toEqual(underWay)

    await page.goto(pathToFileURL(join(site.path, 'index.html')).href)
    await page.getByRole('combobox', { name: 'Look' }).selectOption('Retro')
    await expect(page.locator('[data-theme=retro]').getByRole('grid')).toBeVisible()
    expect(problems).toEqual([])
  })

  test('the fruit page plays, and speaks of cherries', async ({ outside, page }) => {
    const site = copyOf(outside, 'html')
    const problems = problemsOf(page)
    await page.goto(pathToFileURL(join(site.path, 'fruit.html')).href)
    // The page deals at random, so it is given a board with a line of cherries to finish.
    const rows = ['rrrr....', '....r...', 'gbo.....', ...Array(5).fill('........')]
    await page
      .locator('lines-board')
      .evaluate((board, text) => board.setAttribute('board', text), rows.join('/'))
    await page.getByRole('gridcell', { name: 'e2, cherry' }).click()
    await page.getByRole('gridcell', { name: 'e1, empty' }).click()
    await expect(page.getByRole('status').first()).toContainText('5 cherries')
    expect(problems).toEqual([])
  })

  test('the promotion fits its dialog, runs out of time, and is won', async ({ outside, page }) => {
    const site = copyOf(outside, 'promotion')
    site.run('npx tsc')
    const url = await site.serve('npm start -- --port $PORT')
    const problems = problemsOf(page)
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype
      OscillatorNode.prototype.start = function (at) {
        window.hasSounded = true
        start.call(this, at)
      }
    })
    await page.clock.install()
    await page.goto(url)
    await page.getByLabel('Dark').check()
    const open = () => page.getByRole('button', { name: 'Play for' }).click()
    await open()
    await expect(page.getByRole('grid')).toHaveCSS('color-scheme', 'dark')
    for (const [width, height] of [
      [320, 568],
      [740, 360],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height })
      await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.999 })
      await expect(page.getByRole('term').first()).toHaveCSS('font-size', '12px')
      const overflow = (box) => [
        box.scrollWidth - box.clientWidth,
        box.scrollHeight - box.clientHeight,
      ]
      expect(await page.getByRole('dialog').evaluate(overflow)).toEqual([0, 0])
    }
    await expectAccessible(page)

    const saved = async () => {
      const items = await page.evaluate(() => ({ ...localStorage }))
      const { games } = readLinesSave('sweet-minute', { getItem: (key) => items[key] ?? null })
      return games[0].game.position
    }
    const first = await saved()
    const note = page.getByText('Your first move starts the clock.')
    await expect(note).toBeVisible()
    await playMove(page, first.rules, legalMoves(first)[0])
    await page.waitForFunction('window.hasSounded')
    await expect(note).toBeHidden()
    await page.getByLabel('Sound').uncheck()
    await page.clock.runFor(61_000)
    await page.getByRole('button', { name: 'Try again' }).click()

    for (let position = await saved(); !position.over; position = await saved())
      await playMove(page, position.rules, bestMove(position))
    await expect(page.getByText('SWEET15')).toBeVisible()
    await page.getByRole('button', { name: 'Close', exact: true }).click()
    await open()
    await expect(page.getByText('SWEET15')).toBeVisible()
    await expect(page.getByLabel('Sound')).not.toBeChecked()
    await page.reload()
    await open()
    await expect(page.getByLabel('Sound')).not.toBeChecked()
    await expect(page.getByRole('grid')).toHaveCSS('color-scheme', 'dark')
    expect(problems).toEqual([])
  })
})

test('the daily game survives a double tap, a second tab, a bad connection and midnight', async ({
  outside,
  page,
  context,
}) => {
  const site = copyOf(outside, 'daily')
  // Whoever has played in the checkout has left games in `data`.
  site.run('rm -rf data && npx tsc')
  // These zones are 24 hours apart, so a restart in the second is the next date at any hour.
  const [today, tomorrow] = ['Pacific/Honolulu', 'Pacific/Kiritimati']
  const url = await site.serve(`TIME_ZONE=${today} npm start`)
  const restart = async (zone) => {
    await site.stop()
    await site.serve(`TIME_ZONE=${zone} npm start`, new URL(url).port)
  }
  const problems = problemsOf(page)
  const name = '<img src=x> & co'
  const once = (path, handle) => page.route(`**/api/${path}`, handle, { times: 1 })
  const tryAgain = () => page.getByRole('button', { name: 'Try again' }).click()
  await once('edition', (route) => route.fulfill({ contentType: 'text/html', body: 'Wi-Fi' }))
  await page.goto(url)
  await tryAgain()
  await page.getByLabel('Your name').fill(name)
  await page.getByRole('button', { name: 'Play' }).click()
  await expect(stat(page, 'turnsLeft')).toHaveText('30')
  const edition = async () => (await page.request.get(`${url}api/edition`)).json()
  const { day, game } = await edition()
  const { rules } = game.position
  const nextMove = async () => legalMoves((await edition()).game.position).at(-1)

  const move = await nextMove()
  await cellIn(page, rules, move.from).click()
  await cellIn(page, rules, move.to).hover()
  await expect(cellIn(page, rules, move.to)).toHaveAttribute('data-mark', 'target')
  await expect(page.locator('[data-animating]')).toHaveCount(0)
  await Promise.all([
    page.waitForFunction(() => document.querySelector('[data-animating]')),
    cellIn(page, rules, move.to).dblclick(),
  ])
  await expect(stat(page, 'turnsLeft')).toHaveText('29')
  await expect(page.getByRole('status').first()).toHaveText(/^Moved /)
  await expectAccessible(page)
  expect(problems).toEqual([])

  const other = await context.newPage()
  await other.goto(url)
  const staleMove = await nextMove()
  await playMove(other, rules, staleMove)
  await expect(stat(other, 'turnsLeft')).toHaveText('28')
  await page.keyboard.press('Escape')
  await playMove(page, rules, staleMove)
  await expect(page.getByRole('alert')).toContainText('another tab')
  await expect(stat(page, 'turnsLeft')).toHaveText('28')
  await other.close()

  await once('move/*', (route) => route.fulfill({ status: 429, json: { error: 'Slow down' } }))
  await page.keyboard.press('Escape')
  await playMove(page, rules, await nextMove())
  await expect(page.getByRole('alert')).toContainText('busy')
  await expect(page.locator('.lines-blocked')).toHaveText('That move was not played')
  await expect(page.locator('[data-animating]')).toHaveCount(0)
  const waiting = page.locator('.lines-blocked', { hasText: 'Waiting for an answer' })
  await once('move/*', async (route) => {
    await waiting.waitFor()
    await route.continue()
  })
  await playMove(page, rules, await nextMove())
  await expect(stat(page, 'turnsLeft')).toHaveText('27')
  await expect(waiting).toBeHidden()

  await once('move/*', (route) => route.fetch().then(() => route.abort()))
  const unanswered = await nextMove()
  await playMove(page, rules, unanswered)
  await expect(page.locator('.lines-blocked')).toHaveText('That move was not played')
  await playMove(page, rules, unanswered)
  await expect(page.getByRole('alert')).toContainText('did reach the server')
  await expect(stat(page, 'turnsLeft')).toHaveText('26')

  const unsent = await nextMove()
  await site.stop()
  await playMove(page, rules, unsent)
  await expect(page.getByRole('alert')).toContainText('did not answer')
  await restart(today)
  await page.reload()
  await expect(stat(page, 'turnsLeft')).toHaveText('26')

  let { position } = (await edition()).game
  while (position.turn < 29) {
    const data = { turn: position.turn, ...bestMove(position) }
    const answer = await page.request.post(`${url}api/move/${day}`, { data })
    position = (await answer.json()).game.position
  }

  await restart(tomorrow)
  const focus = () => page.evaluate(() => dispatchEvent(new Event('focus')))
  await focus()
  await expect(page.getByText('A new day has begun.')).toBeVisible()
  await page.getByRole('button', { name: 'Go to today’s game' }).click()
  await page.getByLabel('Your name').fill(name)
  await focus()
  await page.getByRole('button', { name: 'Play' }).click()
  await expect(stat(page, 'turnsLeft')).toHaveText('30')

  await page.reload()
  await page.getByRole('button', { name: 'Yesterday’s game' }).click()
  await expect(stat(page, 'turnsLeft')).toHaveText('1')
  await playMove(page, rules, bestMove(position))
  await expect(page.getByText('You scored')).toBeVisible()
  const score = (await page.getByText('You scored').textContent()).match(/\d+/)[0]

  await context.clearCookies()
  await page.reload()
  await page.getByRole('button', { name: 'Yesterday’s game' }).click()
  await expect(page.getByRole('listitem')).toHaveText([`1${name}${score}`])
  await expect(page.getByLabel('Your name')).toBeHidden()
  await expectAccessible(page)
})
