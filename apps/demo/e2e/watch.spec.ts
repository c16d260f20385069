import { createGame, encodeGame, formatGame, seek } from '@lines/core'
import { finishedGames } from '../../../packages/game/test/games.js'
import {
  button,
  entries,
  expect,
  expectBoard,
  hurryThrough,
  link,
  openWith,
  sendText,
  stat,
  test,
  withScores,
} from './demo.js'

const [game, other] = finishedGames(3)
const word = encodeGame(game)

test('a replay plays, pauses, steps, scrubs and speeds up', async ({ page }) => {
  await page.goto(`./#/watch/${word}`)
  await expect(stat(page, 'last')).not.toHaveText('0')
  await page.locator('[data-animating]').waitFor()
  await button(page, 'Pause').click()
  await page.getByRole('slider').fill('12')
  await expectBoard(page, seek(game, 12))
  await button(page, 'Step forward').click()
  await expectBoard(page, seek(game, 13))
  await button(page, 'Step back').click()
  await expectBoard(page, seek(game, 12))
  await page.getByLabel('Speed').selectOption('16')
  await button(page, 'Play').click()
  await expectBoard(page, game)
  await expect(button(page, 'Play')).toBeVisible()
})

test('a shared link offers to watch or to beat the score, and disturbs no game', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await openWith(page, seek(other, 7))
  await withScores(page, [game])
  await entries(page).getByRole('link').click()
  await button(page, 'Share').click()
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()))
  await expect(button(page, 'Watch')).toBeVisible()
  await expectBoard(page, game)

  await link(page, 'Beat this score').first().click()
  await expectBoard(page, createGame(game.start))
  await expect(stat(page, 'last')).toHaveText(String(game.position.score))
  await hurryThrough(page, game)
  await expect(entries(page)).toHaveCount(2)
  await link(page, 'Standard').click()
  await expectBoard(page, seek(other, 7))
})

for (const [path, says] of [
  [`game/${word.slice(0, -9)}`, 'cut short or mistyped'],
  [`game/${word.replace('L1', 'L3')}`, 'needs a newer version'],
  ['custom/standard+width=99', 'width is 99, but must be a whole number from 3 to 26'],
  ['%E0%A4%A/<b>', 'no such page'],
])
  test(`a bad link says: ${says}`, async ({ page }) => {
    await openWith(page, seek(other, 7))
    await page.goto(`./#/${path}`)
    await expect(page.getByRole('status')).toContainText(says)
    await link(page, 'Back to the game').last().click()
    await expectBoard(page, seek(other, 7))
  })

test('a record opens when it is pasted, dropped, typed or chosen', async ({ page }) => {
  await page.goto('./')
  await sendText(page, 'paste', formatGame(game).replace(/moves: \S+/, 'moves: a1-a1'))
  await expect(page.getByRole('alert')).toContainText(/move 1/i)
  await sendText(page, 'paste', formatGame(game))
  await expectBoard(page, game)
  await sendText(page, 'drop', formatGame(other))
  await expectBoard(page, other)

  await page.goto('./#/open')
  await page.getByLabel('Link or record').fill(`https://example.com/lines/#/game/${word}`)
  await button(page, 'Open').click()
  await expectBoard(page, game)
  await page.goto('./#/open')
  await page.getByLabel('Choose a file').setInputFiles({
    name: 'notepad.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(`\ufeff${formatGame(other)}`, 'utf16le'),
  })
  await expectBoard(page, other)
})
