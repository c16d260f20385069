import { encodeGame, seek } from '@lines/core'
import { audit } from '../../../packages/react/e2e/axe.js'
import { cutTexts } from '../../../packages/react/e2e/host.js'
import { finishedGames } from '../../../packages/game/test/games.js'
import { button, expect, openWith, test, withScores } from './demo.js'

const [game, ...others] = finishedGames(4)
const word = encodeGame(game)
const boards = [
  'standard',
  'levels',
  'daily',
  `game/${word}`,
  `review/${word}/12`,
  'coach',
  'puzzle/order-1',
  'stage/together-1',
  'custom/levels+goal=60+turnLimit=20+seconds=90+passing=true',
  'blitz',
  'editor',
  'stage/points-3',
  'custom/standard+width=26+height=3',
  'custom/standard+width=3+height=26+spawn=20',
]
const pages = [
  'today',
  'journey',
  'modes',
  'games',
  'custom',
  'scores',
  'settings',
  'open',
  'nowhere',
  'puzzles',
  'calendar',
  'achievements',
  `review/${word}`,
]

async function visit(page, path) {
  await page.evaluate(() => document.querySelector('h1')?.setAttribute('data-old', ''))
  await page.goto(`./#/${path}`)
  await page.locator('h1:not([data-old])').waitFor({ state: 'attached' })
  await page.locator('.lg-card').first().waitFor()
  await page.locator('.lg-card > progress').waitFor({ state: 'detached' })
  if (path === 'modes') {
    // By script, so that the focus stays on the title.
    await page
      .locator('.lg-more button')
      .evaluate((more) => more.ariaExpanded === 'true' || more.click())
    await page.locator('.lg-more li').first().waitFor()
  }
  // A board that plays on would never be at rest.
  if (path === 'coach')
    await page
      .locator('.lines-transport button')
      .first()
      .evaluate((pause) => pause.click())
}

for (const theme of ['light', 'dark', 'retro'])
  test(`axe finds nothing in any view of the ${theme} theme`, async ({ page }) => {
    test.slow()
    await page.addInitScript(
      (theme) => (localStorage['lines:settings'] ??= JSON.stringify({ version: 1, theme })),
      theme,
    )
    await openWith(page, game)
    await withScores(page, [others[0], { ...others[1], undos: 1 }])
    for (const path of [
      ...pages,
      'editor',
      `review/${word}/learn`,
      'lesson',
      ...boards.slice(0, 8).reverse(),
    ]) {
      await visit(page, path)
      await audit(page)
    }
    await button(page, 'Undo').click()
    await button(page, 'New game').click()
    await audit(page)
  })

// The smallest is last, because the next view opens on it, and a large screen is slow to paint.
const screens = [
  [2560, 1440],
  [1366, 768],
  [1024, 600],
  [768, 1024],
  [844, 390],
  [568, 320],
  [360, 640],
  [320, 568],
  [320, 480],
]

/** Runs in the page. Names what reaches past the screen, or past its own button. */
function whatSticksOut() {
  const parts =
    '.lg-board-page :is([role=grid], .lg-hud, .lg-panel, .lg-controls > *, .lg-controls button, .lg-header > *)'
  const outside = [...document.querySelectorAll(parts)].filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect()
    const spills = element.matches('.lg-button') && element.scrollWidth > element.clientWidth
    return spills || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
  })
  return {
    screen: [innerWidth, innerHeight],
    outside: outside.map((element) => element.className),
    scrollsSideways: [...document.querySelectorAll('html, .lg-scroller')].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  }
}

// Styles alone lay a view out, so one visit serves for every screen.
for (const [kind, paths] of Object.entries({ page: pages, 'board, with its buttons,': boards }))
  test(`each ${kind} fits every screen from 320×480 to 2560×1440`, async ({ page }) => {
    await page.addInitScript(
      () => (localStorage['lines:settings'] ??= '{"version":1,"language":"ru"}'),
    )
    await openWith(page, game)
    // A visit must come from another view.
    await visit(page, 'open')
    for (const path of paths) {
      await visit(page, path)
      for (const [width, height] of screens) {
        await page.setViewportSize({ width, height })
        await expect
          .poll(() => page.evaluate(whatSticksOut), path)
          .toEqual({
            screen: [width, height],
            outside: [],
            scrollsSideways: false,
          })
      }
    }
  })

/** Runs in the page. Names what the game's box cuts off at a side, and each name or label that is cut short. */
function whatIsCut() {
  const box = document.querySelector('.lines-game').getBoundingClientRect()
  const isCut = (element) => {
    const { left, right, width } = element.getBoundingClientRect()
    const mustBeWhole = '.lines-button:not(.lines-icon), .lg-segments label, .lines-name > bdi'
    const spills = element.matches(mustBeWhole) && element.scrollWidth > element.clientWidth + 1
    return spills || (width > 1 && (left < box.left - 1 || right > box.right + 1))
  }
  const scroller = document.querySelector('.lg-scroller')
  const tab = document.querySelector('.lg-tabs a:last-child')
  return [
    ...[...scroller.querySelectorAll(':not(.lines-ball, svg *, .lg-confetti *)')].filter(isCut),
    ...(scroller.scrollWidth > scroller.clientWidth ? [scroller] : []),
    ...(tab?.clientWidth < 60 ? [tab] : []),
  ].map((element) => element.outerHTML.slice(0, 100))
}

for (const [where, viewport, css] of [
  [
    'a 320 px box in a wide window',
    { width: 1400, height: 900 },
    '#root { width: 320px; height: 600px; left: 400px }',
  ],
  ['a phone with text at 200%', { width: 360, height: 640 }, 'html { font-size: 200% }'],
])
  // The languages whose words take the most room.
  for (const language of ['ru', 'de', 'fr'])
    test(`every view fits ${where}, in ${language}`, async ({ page }) => {
      await page.setViewportSize(viewport)
      await openWith(page, game)
      await withScores(page, others)
      await page.locator('.lg-name').first().click()
      await page.getByRole('textbox').fill('Anna')
      await page.keyboard.press('Enter')
      await expect(page.locator('.lg-name').first()).toHaveText('Anna')
      await visit(page, 'settings')
      await page.getByRole('combobox').selectOption(language)
      await page.addStyleTag({ content: css })
      for (const path of [...pages, ...boards, 'lesson']) {
        await visit(page, path)
        await expect.poll(() => page.evaluate(whatIsCut), path).toEqual([])
      }
    })

/** Runs in the page. Names each date that reaches past the chart, or touches the one before it. */
function crowdedDates() {
  const axis = document.querySelector('.lg-date-axis')
  const dates = [...axis.children].filter((date) => date.checkVisibility())
  const boxes = dates.map((date) => date.getBoundingClientRect())
  const isCrowded = ({ left, top, right }, before) =>
    right > axis.getBoundingClientRect().right + 1 ||
    (before && top < before.bottom && left < before.right + 4)
  return dates.filter((_, i) => isCrowded(boxes[i], boxes[i - 1])).map((date) => date.textContent)
}

// A date is written with its year, or with its time, as the games' dates and today's require.
for (const [when, dates] of Object.entries({
  'this year': ['2027-02-20T12:00', '2027-11-20T12:00'],
  'two years': ['2026-02-20T12:00', '2027-11-20T12:00'],
  'one day of last year': ['2026-11-20T10:00', '2026-11-20T22:00'],
}))
  test(`the chart's dates fit a phone with text of any size, for games of ${when}`, async ({
    page,
  }) => {
    await page.clock.setFixedTime('2027-11-28T12:00')
    await withScores(
      page,
      dates.map((date, i) => ({ record: encodeGame(others[i]), name: '', date: Date.parse(date) })),
    )
    await visit(page, 'settings')
    await page.getByRole('combobox').selectOption('fr')
    await visit(page, 'scores')
    await page.locator('.lg-date-axis').waitFor()
    for (const width of [320, 360, 412])
      for (const size of ['100%', '150%', '200%']) {
        await page.setViewportSize({ width, height: 640 })
        await page.addStyleTag({ content: `html { font-size: ${size} }` })
        await expect.poll(() => page.evaluate(crowdedDates), `${width} px, ${size}`).toEqual([])
        for (const end of [':first-child', ':last-child'])
          await expect(page.locator(`.lg-date-axis > ${end}`)).toBeVisible()
      }
  })

for (const width of [360, 1280])
  test(`nothing shifts while a view loads, ${width} px wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 })
    await openWith(page, seek(game, 20))
    await withScores(page, others)
    for (const path of ['standard', 'levels', 'daily', 'scores', `game/${word}`]) {
      await page.goto('about:blank')
      await page.goto(`./#/${path}`, { waitUntil: 'networkidle' })
      const shifts = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => undefined)
        observer.observe({ type: 'layout-shift', buffered: true })
        return observer
          .takeRecords()
          .map(({ sources }) => sources[0]?.node?.outerHTML?.slice(0, 80))
      })
      expect(shifts, path).toEqual([])
    }
  })

test('Tab reaches every control of every view, from its title', async ({ page }) => {
  await openWith(page, game)
  // The finished game withdraws the offer of a lesson, which must not happen in mid-count.
  await page.locator('[data-learned=true]').waitFor()
  for (const path of [...pages, ...boards.slice(0, 8)]) {
    await visit(page, path)
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused()
    const count = await page.evaluate(() => {
      const controls =
        'a, button:enabled, input:not([type=radio], [hidden]), :checked:is(input), select, textarea, [tabindex="0"]'
      const left = (window.left = new Set(
        [...document.querySelectorAll(controls)].filter((element) => element.checkVisibility()),
      ))
      document.body.addEventListener('focusin', ({ target }) => left.delete(target))
      return left.size
    })
    for (let i = 0; i < count + 2; i++) await page.keyboard.press('Tab')
    expect(
      await page.evaluate(() => [...window.left].map((element) => element.outerHTML)),
      path,
    ).toEqual([])
  }
})

test('on the narrowest phone, no language cuts a label of a game with levels', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 })
  await page.goto('./#/levels')
  for (const language of ['en', 'de', 'es', 'fr', 'ja', 'pt', 'ru', 'vi', 'zh']) {
    await page.evaluate(
      (language) => (localStorage['lines:settings'] = JSON.stringify({ version: 1, language })),
      language,
    )
    await page.reload()
    const labels = page.locator('.lg-hud dt')
    await expect(labels).toHaveCount(5)
    expect(await cutTexts(labels)).toEqual([])
  }
})

test('a label of two lines leaves the figures clear of the board', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 })
  await page.addInitScript(
    () => (localStorage['lines:settings'] ??= '{"version":1,"language":"ru"}'),
  )
  await page.goto('./#/puzzle/long-lines-9')
  const goal = await page.locator('[data-stat=goal]').boundingBox()
  const board = await page.locator('.lg-board').boundingBox()
  expect(goal.y + goal.height).toBeLessThan(board.y)
})

for (const [language, hint] of [
  ['en', 'Hint'],
  ['ru', 'Подсказка'],
])
  test(`a phone on its side shows the line and the hint above the buttons, in ${language}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 568, height: 320 })
    await page.addInitScript(
      (language) => (localStorage['lines:settings'] ??= JSON.stringify({ version: 1, language })),
      language,
    )
    async function expectAboveButtons(selector) {
      await expect(page.locator(selector)).toBeInViewport({ ratio: 1 })
      const line = await page.locator(selector).boundingBox()
      const buttons = await page.locator('.lg-controls').boundingBox()
      expect(line.y + line.height, selector).toBeLessThanOrEqual(buttons.y)
    }
    await openWith(page, seek(game, 8))
    await expectAboveButtons('.lg-first-line > :first-child')
    await button(page, hint).click()
    await expectAboveButtons('.lg-reason > :not(:empty)')
    await visit(page, 'puzzle/long-lines-9')
    await expectAboveButtons('.lg-task')
    await button(page, hint).click()
    await expectAboveButtons('.lg-task[data-hint]')
  })
