import { createGame, legalMoves } from '@lines/core'
import { expect, test } from '@playwright/test'
import { fieldNames } from '../../packages/core/src/rules/fields.js'
import { entries, openPreview, runStory, setControls, setTheme } from './storybook.js'

test('a bad control value is named, and the story comes back once it is corrected', async ({
  page,
}) => {
  await openPreview(page)
  const mistakes = {
    'linesboard--default': [
      [{ rules: { width: 99 } }, /width.*3.*26/, { rules: { width: 9 } }],
      [
        { hint: { from: 0 } },
        /hint is \{"from":0\}, but must be like/,
        { hint: { from: 0, to: 1 } },
      ],
      [{ highlights: [{}] }, /highlights is \[\{\}\]/, { highlights: [{ cells: [0] }] }],
      [{ seed: ' ' }, /seed/, { seed: '' }],
    ],
    'rules--your-own': [[{ lineLength: 20 }, /lineLength/, { lineLength: 3 }]],
    'theming--playground': [[{ red: 'rde' }, /red is "rde"/, { red: 'crimson' }]],
  }
  for (const [id, steps] of Object.entries(mistakes)) {
    await runStory(page, id)
    for (const [bad, message, good] of steps) {
      await setControls(page, id, bad)
      await expect(page.getByRole('alert')).toHaveText(message)
      await setControls(page, id, good)
      await expect(page.getByRole('grid')).toBeVisible()
    }
  }
})

test('"Set object" leaves the board standing, until something is typed', async ({ page }) => {
  await openPreview(page)
  await runStory(page, 'rules--your-own')
  await setControls(page, 'rules--your-own', { goal: {}, points: {}, width: 5 })
  await expect(page.getByRole('gridcell')).toHaveCount(30)
  await setControls(page, 'rules--your-own', { goal: { score: 20 } })
  await expect(page.locator('[data-stat=goal] dd')).toHaveText('0/20')
})

const elementStories = entries.filter(
  ({ title, type }) => title.endsWith('Without React') && type === 'story',
)

for (const { id, name } of elementStories)
  test(`the element keeps its game as the theme changes: ${name}`, async ({ page }) => {
    await openPreview(page)
    await runStory(page, id)
    const board = page.locator('lines-board, lines-game')
    // The whole game shows no store, but another game would bring another grid.
    const gameOf = ({ store, shadowRoot }) =>
      store?.getState().game ?? shadowRoot.querySelector('[role=grid]')
    const before = await board.evaluateHandle(gameOf)
    await setTheme(page, 'retro')
    await expect(board.locator('[data-theme=retro]').getByRole('grid')).toBeVisible()
    const after = await board.evaluateHandle(gameOf)
    expect(await page.evaluate(([a, b]) => a === b, [before, after])).toBe(true)
  })

test('the element’s own ending, copied and given a key, has its score after a reload', async ({
  page,
}) => {
  await openPreview(page)
  const { code } = await runStory(page, 'on-your-page-without-react--events')
  const body = code.text.replace('<lines-board', '<lines-board storage-key="offer"')
  await page.route('**/copied.html', (route) => route.fulfill({ contentType: 'text/html', body }))
  await page.goto('copied.html')
  for (const cell of ['f1', 'e3']) await page.locator(`[data-cell=${cell}]`).click()
  await expect(page.getByText('You scored 5.')).toBeVisible()
  await page.reload()
  await expect(page.getByText('You scored 5.')).toBeVisible()
})

test('the goal recipe tells of a win once, and keeps it over a reload', async ({ page }) => {
  await page.goto('iframe.html?id=recipes--goal-and-saving')
  for (const cell of ['f1', 'e3']) await page.locator(`[data-cell=${cell}]`).click()
  await expect(page.getByText('Won on move 1.')).toBeVisible()
  await page.reload()
  await expect(page.getByRole('group')).toHaveAttribute('data-outcome', 'goal')
  await expect(page.getByText('Won on move 1.')).toBeHidden()
})

for (const colorScheme of ['light', 'dark'] as const)
  test(`the sidebar, a docs page and its board are all ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme })
    await page.goto('./')
    const docs = page.frameLocator('#storybook-preview-iframe')
    for (const part of [
      page.locator('body'),
      docs.locator('.sbdocs-wrapper'),
      docs.getByRole('grid'),
    ]) {
      // Until its theme arrives it is transparent, which would pass for dark.
      await expect(part).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)')
      const color = await part.evaluate((element) => getComputedStyle(element).backgroundColor)
      expect(Number(color.match(/\d+/)[0]) > 128, color).toBe(colorScheme === 'light')
    }
  })

test('"Next" leads through the docs pages in order', async ({ page }) => {
  await page.goto('./')
  const docs = page.frameLocator('#storybook-preview-iframe')
  for (const { title } of entries.filter(({ type }) => type === 'docs').slice(1, 3)) {
    const name = title.split('/').at(-1)
    await docs.getByRole('link', { name: `Next: ${name}` }).click()
    await expect(docs.getByRole('heading', { level: 1, name })).toBeVisible()
  }
})

test('the prop table lists and explains every field of the rules', async ({ page }) => {
  await page.goto('iframe.html?id=linesboard--docs&viewMode=docs')
  for (const name of fieldNames)
    await expect(page.getByText(`rules.${name}`, { exact: true })).toBeVisible()
  await expect(page.getByRole('row', { name: /rules\.width/ })).toContainText('Columns, 3 to 26.')
})

test('the whole game’s prop tables come from its types', async ({ page }) => {
  const row = (name) => page.getByRole('row').filter({ has: page.getByText(name, { exact: true }) })
  await page.goto('iframe.html?id=linesgame--docs&viewMode=docs')
  await expect(row('features')).toContainText('Parts to leave out')
  await expect(row('defaultPath')).toContainText('The first page')
  await expect(row('messages')).toContainText('LinesGameMessages')
  await expect(row('theme').getByRole('cell').nth(2)).toHaveText('"auto"')
  await page.goto('iframe.html?id=linesreview--docs&viewMode=docs')
  await expect(row('game')).toContainText('The game to review')
  await expect(row('fullPage')).toContainText('all of the page')
})

test('the code of a story holds its controls, and names a language by its import', async ({
  page,
}) => {
  await openPreview(page)
  expect((await runStory(page, 'linesboard--default')).code.text).toContain('<LinesBoard />')
  expect((await runStory(page, 'linesboard--russian')).code.text).toContain('messages={ru}')
  await page.goto('./?path=/story/rules--your-own&args=width:12&globals=theme:retro')
  await page.getByRole('tab', { name: 'Code' }).click()
  await expect(page.locator('pre.prismjs')).toContainText(/width: 12.*theme="retro"/s)
})

test.describe(() => {
  test.use({ timezoneId: 'Pacific/Auckland' })
  test('the Daily recipe follows the player’s date, and waits for a game that has begun', async ({
    page,
  }) => {
    const heading = page.getByRole('heading', { name: 'The puzzle of' })
    await page.clock.setFixedTime('2027-01-31T20:00:00Z')
    await page.goto('iframe.html?id=recipes--daily-puzzle')
    await expect(heading).toHaveText(/2027-02-01/)
    await page.clock.setFixedTime('2027-02-01T11:00:01Z')
    await expect(heading).toHaveText(/2027-02-02/)

    const { position } = createGame({ seed: '2027-02-02' })
    const { from, to } = legalMoves(position)[0]
    for (const cell of [from, to]) await page.getByRole('gridcell').nth(cell).click()
    const balls = page.locator('[data-cell][data-color]')
    await expect(balls).toHaveCount(6)
    await page.clock.setFixedTime('2027-02-02T11:00:01Z')
    const offer = page.getByRole('button', { name: 'Play today’s puzzle' })
    await expect(offer).toBeVisible()
    await expect(heading).toHaveText(/2027-02-02/)
    await offer.click()
    await expect(heading).toHaveText(/2027-02-03/)
    await expect(balls).toHaveCount(3)
  })
})
