import { encodeGame, seek } from '@lines/core'
import { randomGame } from 'lines-testing/games'
import { languages } from '../../../packages/game/src/locales/languages.js'
import { played, setting } from '../../../packages/game/test/documents.js'
import { beforeLastMove, finishedGames } from '../../../packages/game/test/games.js'
import {
  button,
  entries,
  expect,
  expectBoard,
  link,
  openWith,
  playLastMove,
  playMoves,
  scores,
  storeDocuments,
  test,
  withScores,
} from './demo.js'

const [best, ...others] = finishedGames(6)
const texts = (games) => games.map((game) => String(game.position.score))

test('the live game climbs the scoreboard, and a new best is celebrated', async ({ page }) => {
  await withScores(page, others)
  const passing = best.moves.findIndex(
    (_, turn) => seek(best, turn + 1).position.score > others[0].position.score,
  )
  await openWith(page, seek(best, passing))
  const live = page.locator('.lg-scoreboard [aria-current] td').first()
  await expect(live).not.toHaveText('1')
  await expect(page.getByText('New best!')).toHaveCount(0)

  await page.evaluate(() => {
    const { animate } = Element.prototype
    Element.prototype.animate = function (...given) {
      if (this.matches('tr[aria-current]')) window.slide = given[0].transform
      return animate.apply(this, given)
    }
    new MutationObserver(
      () => (window.cheer ||= document.querySelector('.lg-celebration').textContent),
    ).observe(document.body, { subtree: true, childList: true })
  })
  await playMoves(page, best, [best.moves[passing]])
  await expect(live).toHaveText('1')
  expect(await page.evaluate(() => [window.slide.at(-1), window.cheer])).toEqual([
    'translateY(0%)',
    'New best!',
  ])
})

test('an ending that is opened a day later gives its place, with no cheer and no question', async ({
  page,
}) => {
  await page.clock.install()
  await withScores(page, others)
  await openWith(page, beforeLastMove(best))
  await playLastMove(page, best)
  const ending = page.getByRole('group', { name: 'Game over' })
  await expect(ending).toContainText('New best!')
  await expect(ending.getByLabel('Your name')).toBeVisible()

  await page.clock.fastForward('24:00:00')
  await page.reload()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Today')
  await link(page, 'Standard').click()
  await expect(ending).toContainText('Number 1 on the scoreboard')
  await expect(ending).not.toContainText('New best!')
  await expect(ending.getByLabel('Your name')).toHaveCount(0)
})

test('a game that ranks below a challenge is not headed a new best', async ({ page }) => {
  const [second, third] = others
  await withScores(page, [{ record: encodeGame(best), attempt: 1, date: 1e12 }, third])
  await openWith(page, beforeLastMove(second))
  await playLastMove(page, second)
  const ending = page.getByRole('group', { name: 'Game over' })
  await expect(ending).toContainText('Number 2 on the scoreboard')
  await expect(ending).toContainText('more than your old best')
  await expect(ending).not.toContainText('New best!')
})

test('a game enters once, even if it is undone and finished again', async ({ page }) => {
  await openWith(page, beforeLastMove(best))
  await playLastMove(page, best)
  await expect(entries(page)).toHaveCount(1)
  await button(page, 'Undo').click()
  await playLastMove(page, best)
  await link(page, 'Scores').click()
  await expect(scores(page)).toHaveText(texts([best]))
  await expect(page.locator('.lg-figures dd').first()).toHaveText('1')
})

test('a score of 0 does not enter', async ({ page }) => {
  const game = randomGame({ seed: 'nothing' })
  expect(game.position.score).toBe(0)
  await openWith(page, beforeLastMove(game))
  await playLastMove(page, game)
  await link(page, 'Scores').click()
  await expect(page.getByText('Finish a game')).toBeVisible()
})

test('games with undo are marked, and can be filtered out', async ({ page }) => {
  await withScores(page, [{ ...best, undos: 1 }, ...others])
  await expect(entries(page).getByRole('img', { name: 'With undo or a hint' })).toHaveCount(1)
  await page.getByRole('switch').check()
  await expect(scores(page)).toHaveText(texts(others))
})

test('the top ten are listed, with figures for all games, and each can be watched', async ({
  page,
}) => {
  const games = finishedGames(11)
  await withScores(page, games)
  await expect(scores(page)).toHaveText(texts(games.slice(0, 10)))
  const average = Math.round(games.reduce((sum, game) => sum + game.position.score, 0) / 11)
  await expect(page.locator('.lg-figures dd')).toHaveText(['11', String(average), /^[5-9]$/])
  await expect(page.getByRole('img', { name: /^Games: 11,/ })).toBeVisible()
  await entries(page).nth(1).getByRole('link').click()
  await page.getByRole('slider').press('End')
  await expectBoard(page, games[1])
  await page.goBack()
  await page.getByLabel('Rules').selectOption('classic')
  await expect(scores(page)).toHaveCount(0)
})

test('a name stays text, and is kept', async ({ page }) => {
  await openWith(page, beforeLastMove(best))
  await playLastMove(page, best)
  await page.getByPlaceholder('Your name').pressSequentially('<img src=x>')
  await expect(entries(page)).toContainText('<img src=x>')
  await page.reload()
  await expect(entries(page)).toContainText('<img src=x>')
})

test('no date runs into the figure before it, in any language, this year or last', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-12-31T12:00')
  const games = ['2027-09-30', '2027-12-30', '2026-12-30'].map((day) =>
    played(best, 'standard', Date.parse(`${day}T12:00`)),
  )
  for (const [editedAt, language] of Object.keys(languages).entries()) {
    await storeDocuments(page, [...games, { ...setting('language', language), editedAt }])
    await page.goto('./#/scores')
    await expect(page.locator(`[lang^=${language}] .lg-scoreboard tr:has(a)`)).toHaveCount(3)
    const gaps = await entries(page).evaluateAll((rows) =>
      rows.map((row) => {
        const [before, date] = [row.cells[3], row.cells[4]].map((cell) => {
          const text = new Range()
          text.selectNodeContents(cell)
          return text.getBoundingClientRect()
        })
        return date.left - before.right
      }),
    )
    expect.soft(Math.min(...gaps), language).toBeGreaterThanOrEqual(4)
  }
})
