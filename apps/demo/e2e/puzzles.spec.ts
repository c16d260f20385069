import { solve } from '@lines/coach'
import { createGame, decodeGame, encodeGame, formatCell, legalMoves, makeMove } from '@lines/core'
import { dailyPuzzle, puzzles } from '@lines/puzzles'
import { finishedGame } from '../../../packages/game/test/games.js'
import {
  button,
  entries,
  expect,
  expectBoard,
  expectImported,
  exported,
  hurryThrough,
  importText,
  link,
  onNextBoard,
  playMoves,
  test,
} from './demo.js'

test.use({ timezoneId: 'Asia/Tokyo', permissions: ['clipboard-read', 'clipboard-write'] })

const setClock = (page, time) => page.clock.setFixedTime(new Date(`2027-03-${time}+09:00`))
const play = (page, { options, solution }, moves = solution) =>
  playMoves(page, createGame(options), moves)
const task = (page) => page.locator('.lg-task')
const won = (page) => page.getByRole('group', { name: 'Solved' })
const twoMoves = puzzles.find(({ solution }) => solution.length === 2)

/** A first move after which a puzzle goes on, and cannot be solved. */
function deadEndOf({ options }) {
  const start = createGame(options)
  const lost = ({ position }) => !position.over && solve(position).code === 'unsolvable'
  return legalMoves(start.position)
    .map((move) => makeMove(start, move))
    .find(lost)
}

test('a puzzle that is solved unaided is marked, in other tabs and in the backup, and Next goes on', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  const marks = (tab) =>
    tab.locator('.lg-chapter').getByRole('img', { name: 'Solved with no hint' })
  const map = await context.newPage()
  await map.goto('./#/puzzles')
  await expect(map.locator('.lg-chapter a')).toHaveCount(puzzles.length)
  await page.goto('./#/puzzles')
  await page.locator('.lg-starter').first().click()
  await play(page, puzzles[0])
  await expect(won(page)).toContainText('With no hint')
  await link(page, 'Next').click()
  await expectBoard(page, createGame(puzzles[1].options))
  await expect(marks(map)).toHaveCount(1)

  await link(page, 'Scores').click()
  const other = await browser.newPage({ baseURL, locale: 'en-GB' })
  await other.goto('./#/scores')
  await importText(other, await exported(page))
  await expectImported(other, [1, 0, 0], 'puzzle')
  await other.goto('./#/puzzles')
  await expect(marks(other)).toHaveCount(1)
  await other.close()
})

test('hints go back from a dead end, give the idea, the ball and the move, and outlive a reload', async ({
  page,
}) => {
  await page.goto(`./#/puzzle/${twoMoves.id}`)
  await play(page, twoMoves, deadEndOf(twoMoves).moves)
  await button(page, 'Hint').click()
  await expect(task(page)).toHaveText('It can no longer be solved. Go back 1 move.')
  await button(page, 'Go back').click()
  await button(page, 'Hint').click()
  await expect(task(page)).toHaveText(/^Fill the gaps of the orange balls/)
  await expect(page.locator('[data-highlight]')).toHaveCount(0)
  await button(page, 'Which ball?').click()
  await expect(page.locator('[data-highlight]')).toHaveCount(1)
  await expect(page.locator('[aria-selected=true], [data-mark=hint]')).toHaveCount(0)
  await button(page, 'Show move').click()
  await page.mouse.move(0, 0)
  await page.locator('[data-mark=target]').click()
  await page.reload()
  await play(page, twoMoves, twoMoves.solution.slice(1))
  await expect(won(page)).toContainText('With a hint')

  // It waits under "To do again" until a new try solves it alone.
  await page.goto('./#/puzzles')
  await page.locator('[data-shelf=again] a').click()
  await play(page, twoMoves)
  await expect(won(page)).toContainText('With no hint')
  await link(page, 'Back').click()
  await expect(page.locator('[data-shelf=two-steps]')).toContainText('1 / 12')
  await expect(page.locator('[data-shelf=again]')).toHaveCount(0)
})

test('a solved puzzle that is done again takes the very first tap', async ({ page }) => {
  await page.goto(`./#/puzzle/${twoMoves.id}`)
  await button(page, 'Star').click()
  await play(page, twoMoves)
  await expect(won(page)).toBeVisible()
  await page.goto('./#/puzzles')
  const again = page.locator('[data-shelf=again] a')
  await again.waitFor()
  const ball = formatCell(createGame(twoMoves.options).start.rules, twoMoves.solution[0].from)
  await onNextBoard(page, (ball) => document.querySelector(`[data-cell=${ball}]`).click(), ball)
  await again.click()
  await expect(page.locator(`[data-cell=${ball}]`)).toHaveAttribute('aria-selected', 'true')
})

test('a try that fails says so, and starts again', async ({ page }) => {
  const deadEnd = deadEndOf(twoMoves)
  await page.goto(`./#/puzzle/${twoMoves.id}`)
  await play(page, twoMoves, [...deadEnd.moves, legalMoves(deadEnd.position)[0]])
  await expect(page.getByRole('group', { name: 'Not this way' })).toContainText(/left|short/)
  await button(page, 'Try again').click()
  await expectBoard(page, createGame(twoMoves.options))
})

test('giving up plays the solution back, and a star keeps a puzzle to do again', async ({
  page,
}) => {
  await page.goto(`./#/puzzle/${twoMoves.id}`)
  await button(page, 'Give up').click()
  await expect(page.locator('[data-color]:visible')).toHaveCount(0)
  await button(page, 'Back to the puzzle').click()
  await expectBoard(page, createGame(twoMoves.options))
  await page.goto(`./#/puzzle/${puzzles[40].id}`)
  await expectBoard(page, createGame(puzzles[40].options))
  await button(page, 'Star').click()
  await page.goto('./#/puzzles')
  await expect(page.locator('[data-shelf=again] a')).toHaveCount(2)
})

test('Practice serves one puzzle after another, at a level that follows the solves', async ({
  page,
}) => {
  async function served() {
    await expect(page).toHaveURL(/L2-/)
    const { game } = decodeGame(page.url().split('/').at(-1))
    await expectBoard(page, game)
    return game
  }
  await page.goto('./#/puzzles')
  await link(page, 'Practice').click()
  const first = await served()
  await page.goto('./#/puzzle/practice')
  await expect(page).toHaveURL(new RegExp(encodeGame(first)))
  for (const level of [1, 2]) {
    const game = await served()
    await playMoves(page, game, solve(game.position).moves)
    await expect(won(page)).toContainText(`Level ${level}`)
    await link(page, 'Next').click()
    await expect(page).toHaveURL(/L2-/)
    await expect(won(page)).toHaveCount(0)
  }
  await expect(page.getByRole('img', { name: 'Difficulty 2 of 7' })).toBeVisible()
  await button(page, 'Give up').click()
  await expect(page.locator('.lg-level')).toHaveText('Level 1')
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1)
})

test('the daily puzzle has a streak that late ones stay out of, and shares no move', async ({
  page,
}) => {
  const puzzle = dailyPuzzle('2027-03-09')
  await setClock(page, '09T23:58')
  await page.goto('./#/puzzle')
  await page.getByRole('grid').waitFor()
  await setClock(page, '10T00:01')
  await play(page, puzzle, puzzle.solution.slice(0, 1))
  await page.reload()
  await play(page, puzzle, puzzle.solution.slice(1))
  await won(page).getByRole('button', { name: 'Share' }).click()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Lines · Daily puzzle · 9 Mar 2027\n[\w ]+ in \d moves?\.\n⭐ Solved with no hint\n1 day in a row\nhttp.*#\/puzzle\/2027-03-09$/,
  )

  await link(page, 'Calendar').click()
  await link(page, '8 Mar 2027').click()
  await play(page, dailyPuzzle('2027-03-08'))
  await expect(won(page)).toBeVisible()
  await page.goBack()
  await expect(link(page, '8 Mar 2027, Finished late')).toBeVisible()
  await expect(link(page, '9 Mar 2027, Finished')).toBeVisible()
  await expect(page.locator('.lg-streak')).toHaveText('1 day in a row')
  await expect(link(page, '11 Mar 2027')).toHaveCount(0)
})

test('the calendar opens a past Daily, which ranks and makes no streak', async ({ page }) => {
  const game = finishedGame('daily 2027-02-28')
  await setClock(page, '01T12:00')
  await page.goto('./#/calendar')
  await button(page, 'Earlier month').click()
  await link(page, '28 Feb 2027').click()
  await expect(page.getByText('but not your streak')).toBeVisible()
  await hurryThrough(page, game)
  await expect(entries(page)).toHaveCount(1)
  await page.goBack()
  await expect(link(page, `28 Feb 2027, Finished late, Score ${game.position.score}`)).toBeVisible()
  await expect(page.locator('.lg-streak')).toHaveCount(0)
  await page.goto('./#/daily')
  await expectBoard(page, createGame({ seed: 'daily 2027-03-01' }))
  await link(page, 'Scores').click()
  expect(JSON.parse(await exported(page)).documents.filter(({ day }) => day)).toMatchObject([
    { day: '2027-02-28', late: true },
  ])
})

test('a link to a day that has not come, or to no puzzle, says so', async ({ page }) => {
  await setClock(page, '10T12:00')
  for (const [path, says] of [
    ['puzzle/2027-03-11', 'has not come yet'],
    ['daily/2027-03-11', 'has not come yet'],
    ['puzzle/2027-02-30', 'no such puzzle'],
    ['calendar/daily/2027-13', 'no such page'],
  ]) {
    await page.goto(`./#/${path}`)
    await expect(page.getByText(says)).toBeVisible()
  }
})

test('main.html has the puzzles and their hints, in another language too', async ({ page }) => {
  await page.addInitScript(() => (localStorage['lines:settings'] = '{"version":1,"language":"ru"}'))
  await page.goto(`${new URL('../dist/main.html', import.meta.url)}#/puzzle/${puzzles[0].id}`)
  await button(page, 'Подсказка').click()
  await button(page, 'Какой шар?').click()
  await expect(task(page)).toContainText('Ходит')
  await page.goto(`${new URL('../dist/main.html', import.meta.url)}#/puzzle/practice`)
  await expect(page).toHaveURL(/#\/puzzle\/L2-/)
})
