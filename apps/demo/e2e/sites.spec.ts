// The whole game under other sites' style sheets.
import { encodeGame } from '@lines/core'
import { finishedGame, finishedGames } from '../../../packages/game/test/games.js'
import {
  expectReadableInForcedColors,
  expectSameOnEverySite,
} from '../../../packages/react/e2e/sites.js'
import { button, expect, test, withScores } from './demo.js'

test.use({ colorScheme: 'dark', reducedMotion: 'reduce', bypassCSP: true })

const record = encodeGame(finishedGame('sites'))

async function expectUnharmed(page, landmark) {
  await page.locator(landmark).first().waitFor()
  await expect(page.locator('[data-animating]')).toHaveCount(0)
  await page.waitForFunction(() => !document.getAnimations().length)
  await expectSameOnEverySite(page, page.locator('.lines-game'), ['light'])
  await expectReadableInForcedColors(page, page.locator('.lines-game'))
}

for (const [name, path, landmark] of [
  ['an ending', `game/${record}`, '.lines-panel'],
  ['the modes', 'modes', '.lg-mode'],
  ['Today', 'today', '[data-known=true]'],
  ['the Journey’s map', 'journey', '.lg-stop'],
  ['a stage', 'stage/together-2', '.lg-star-steps'],
  ['the form for rules', 'custom', '[type=number]'],
  ['the calendar', 'calendar', '.lg-legend'],
  ['the lesson', 'lesson', '.lg-lesson-steps'],
  ['the puzzles', 'puzzles', '.lg-chapter a'],
  ['a review', `review/${record}`, '.lg-chart'],
  ['the editor', 'editor', '.lg-palette'],
  ['the achievements', 'achievements', '.lg-tally'],
  ['the page that opens a record', 'open', 'textarea'],
  ['a replay', `watch/${record}`, '.lines-scrubber'],
])
  test(`${name} looks the same on every site`, async ({ page }) => {
    await page.goto(`./#/${path}`)
    if (path.startsWith('watch')) await button(page, 'Pause').click()
    if (path.startsWith('review')) await page.locator('.lg-move-list').waitFor()
    await expect(page.locator('progress')).toHaveCount(0)
    await expectUnharmed(page, landmark)
  })

test('the scores, the settings and a dialog look the same on every site', async ({ page }) => {
  await withScores(page, finishedGames(6))
  await expectUnharmed(page, '.lg-scoreboard a')
  await page.goto('./#/settings')
  await button(page, 'Start afresh').click()
  await expectUnharmed(page, '.lg-dialog')
})
