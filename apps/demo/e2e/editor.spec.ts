import { createGame, encodeGame } from '@lines/core'
import { puzzles } from '@lines/puzzles'
import { audit } from '../../../packages/react/e2e/axe.js'
import { randomGame } from 'lines-testing/games'
import { button, expect, expectBoard, link, test } from './demo.js'

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

const cell = (page, name) => page.locator(`[data-cell=${name}]`)
const balls = (page) => page.locator('[data-cell][data-color]')
const finding = (page) => page.locator('.lg-finding')

test('a puzzle is painted, solved, tested, kept and shared', async ({ page, context }) => {
  await page.goto('./#/editor')
  await cell(page, 'a1').hover()
  await page.mouse.down()
  for (const name of ['b1', 'c1', 'd1']) await cell(page, name).hover()
  await page.mouse.up()
  await expect(finding(page)).toHaveText('Too few green balls: it takes 5 to clear.')
  await button(page, 'Undo').click()
  await expect(balls(page)).toHaveCount(0)
  await button(page, 'Redo').click()
  await cell(page, 'e1').click()
  await expect(finding(page)).toContainText('already complete')
  await expect(page.locator('[data-highlight=bad]')).toHaveCount(5)
  await cell(page, 'e1').click()
  await cell(page, 'f6').press('Enter')
  await expect(finding(page)).toHaveText('It can be solved in 1 move, and no fewer.')
  await audit(page)

  await page.reload()
  await button(page, 'Keep').click()
  await button(page, 'Share').click()
  const address = await page.evaluate(() => navigator.clipboard.readText())
  await button(page, 'Test').click()
  await expect(page.locator('.lg-task')).toHaveText('Clear the board in 1 move.')
  for (const name of ['f6', 'e1']) await cell(page, name).click()
  await link(page, 'Editor').click()
  await expect(balls(page)).toHaveCount(5)

  const friend = await context.newPage()
  await friend.goto(address)
  await expect(friend.locator('.lg-task')).toHaveText('Clear the board in 1 move.')
  await friend.goto(address.slice(0, -4))
  await expect(friend.getByText('cut short or mistyped')).toBeVisible()
  await friend.goto('./#/puzzles')
  await expect(friend.locator('[data-shelf=own] a')).toHaveCount(1)
})

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } })
  test('a finger paints by a tap and by a stroke', async ({ page, context }) => {
    await page.goto('./#/editor')
    await page.getByRole('radio', { name: 'red' }).tap()
    await cell(page, 'f6').tap()
    const session = await context.newCDPSession(page)
    for (const [i, name] of ['a1', 'a2', 'a3'].entries()) {
      const { x, y } = await cell(page, name).boundingBox()
      const touchPoints = [{ x: x + 20, y: y + 20 }]
      await session.send('Input.dispatchTouchEvent', {
        type: i ? 'touchMove' : 'touchStart',
        touchPoints,
      })
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await expect(page.locator('[data-color=red]')).toHaveCount(4)
  })
})

test('a link whose puzzle has no solution says so, and so does one that is no puzzle', async ({
  page,
}) => {
  const { options } = puzzles.find(({ solution }) => solution.length === 3)
  const hurried = createGame({ ...options, rules: { ...options.rules, turnLimit: 2 } })
  await page.goto(`./#/puzzle/${encodeGame(hurried)}`)
  await expect(page.locator('.lg-task')).toHaveText('This puzzle has no solution.')
  await page.goto(`./#/puzzle/${encodeGame(createGame({ seed: 1 }))}`)
  await expect(page.getByText('This is a game, and no puzzle.')).toBeVisible()
})

test('a position of the largest board opens from a review, and is edited during the search', async ({
  page,
}) => {
  const rules = { width: 26, height: 26, opening: 300, colorCount: 8 }
  const game = randomGame({ rules, seed: 'large' }, 1)
  await page.goto(`./#/review/${encodeGame(game)}/1`)
  await link(page, 'Open in the editor').click()
  await page.getByLabel('Goal').selectOption('board')
  await expectBoard(page, createGame(game.start))
  await expect.poll(() => page.workers().length).toBe(1)
  await button(page, 'Clear the board').click()
  await expect(finding(page)).toContainText('paint some balls')
  await expect.poll(() => page.workers().length).toBe(0)
})
