// The game as one part of a host's page.
import { boardOn, button, expect, link, playAnyMove, test } from './demo.js'
import { openHost } from './host.js'

test.use({ reducedMotion: 'reduce' })

const gameOn = (page, number) => page.getByRole('region', { name: `Game ${number}` })

async function playOne(game) {
  await expect(game.locator('[data-color]')).toHaveCount(3)
  await playAnyMove(game)
  await expect(game.locator('[data-color]')).toHaveCount(6)
  return boardOn(game)
}

test('two games with no profile keep their own saves, and the first has what a lone one stored', async ({
  page,
}) => {
  const [one, two] = [gameOn(page, 1), gameOn(page, 2)]
  await openHost(page, 'siteHost.js')
  const first = await playOne(one)

  await page.goto('./host/?games=2')
  await expect.poll(() => boardOn(one)).toEqual(first)
  const second = await playOne(two)
  await link(two, 'Settings').click()
  await two.getByLabel('Retro').check()
  await expect(two).toHaveAttribute('data-theme', 'retro')

  await page.reload()
  await expect.poll(() => Promise.all([one, two].map(boardOn))).toEqual([first, second])
  await expect(one).toHaveAttribute('data-theme', 'auto')
})

test('a dialog shuts off its own game, and nothing else on the page', async ({ page }) => {
  const [one, two] = [gameOn(page, 1), gameOn(page, 2)]
  await openHost(page, 'siteHost.js', '?games=2')
  await link(one, 'Settings').click()
  await button(one, 'Start afresh').click()
  const dialog = one.getByRole('dialog')
  await expect(dialog.getByRole('button').first()).toBeFocused()
  expect(await one.locator('.lg-dialog-veil').boundingBox()).toEqual(await one.boundingBox())

  await page.keyboard.press('Shift+Tab')
  await expect(page.getByLabel('Search')).toBeFocused()
  await page.keyboard.press('Escape')
  await playOne(two)
  await expect(dialog).toBeVisible()

  await one.click({ position: { x: 4, y: 4 } })
  await page.keyboard.press('Escape')
  await expect(dialog).toHaveCount(0)
  await expect(button(one, 'Start afresh')).toBeFocused()
})
