// A browser that was used with an earlier release opens with all that it had. Each sample holds what
// that release stored while it was played, and what it then showed.
import { readFileSync } from 'node:fs'
import { boardOn, expect, putRows, scores, stat, storedDocuments, storeKeys, test } from './demo.js'

const samples = new URL('../../../packages/react/test/samples/', import.meta.url)

test.use({ timezoneId: 'UTC' })

for (const release of [1, 2])
  test(`what release ${release} showed is still shown`, async ({ page }) => {
    const sample = JSON.parse(readFileSync(new URL(`demo-${release}.json`, samples), 'utf8'))
    const { today, playing, streak, puzzles, puzzleStreak, achievements, settings } = sample.shown
    await page.clock.setFixedTime(new Date(`${today}T12:00Z`))
    await storeKeys(page, sample.localStorage)
    await putRows(page, 'games', sample.database.games)
    await page.goto('./#/settings')
    await expect(page.getByLabel('Your name')).toHaveValue(settings.name)
    // All that follows is read from the new copy.
    await expect
      .poll(() =>
        page.evaluate(() => Object.keys(localStorage).filter((key) => /^lines:/.test(key))),
      )
      .toEqual([])
    await page.reload()

    await expect(page.locator('.lines-game')).toHaveAttribute('data-theme', settings.theme)
    await expect(page.getByLabel('Your name')).toHaveValue(settings.name)
    await expect(page.getByRole('radio', { name: settings.motion })).toBeChecked()
    await expect(page.getByRole('radio', { name: `${settings.speed}×` })).toBeChecked()
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked({
      checked: settings.sound,
    })

    for (const { address, board, score, best, over, secondsLeft } of playing)
      await test.step(address, async () => {
        await page.goto(`./#/${address}`)
        await expect.poll(async () => (await boardOn(page)).join()).toBe(board)
        if (address.startsWith('puzzle')) return
        await expect(stat(page, 'score')).toHaveText(String(score))
        // The first release had one best for Standard and the Daily, which the second told apart.
        if (release > 1 || address !== 'daily')
          await expect(stat(page, 'last')).toHaveText(String(best))
        await expect(page.getByRole('group', { name: 'Game over' })).toHaveCount(over ? 1 : 0)
        if (!secondsLeft) return
        const [minutes, seconds] = (await stat(page, 'time').textContent()).split(':').map(Number)
        expect(minutes * 60 + seconds).toBeCloseTo(secondsLeft, -1)
      })

    for (const rules of new Set(sample.shown.scores.map(({ rules }) => rules))) {
      const listed = sample.shown.scores.filter((entry) => entry.rules === rules)
      await page.goto(`./#/scores/${rules.replaceAll(' ', '+')}`)
      await expect(page.getByLabel('Rules')).toHaveValue(rules)
      await expect(scores(page)).toHaveText(listed.map(({ score }) => String(score)))
      await expect(page.locator('.lg-scoreboard td:nth-child(2)')).toHaveText(
        listed.map(
          ({ name, day, assisted }) =>
            `${name}${day ? 'Daily' : ''}${assisted ? 'With undo or a hint' : ''}`,
        ),
      )
    }

    await page.goto('./#/daily')
    await expect(page.locator('.lg-streak')).toHaveText(`${streak} days in a row`)
    if (puzzleStreak) {
      await page.goto('./#/puzzles')
      await expect(page.getByText(`${puzzleStreak} day in a row`)).toBeVisible()
    }
    const stored = new Map((await storedDocuments(page)).map((each) => [each.id, each]))
    for (const [name, mark] of Object.entries(puzzles))
      expect(stored.get(`puzzle/${name}`).marks.unaided ? 'unaided' : 'solved').toBe(mark)
    for (const name of achievements) expect([...stored.keys()]).toContain(`achievement/${name}`)
    await expect(page.getByRole('alert')).toBeEmpty()
  })
