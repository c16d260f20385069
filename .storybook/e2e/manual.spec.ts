import { expect, test } from '@playwright/test'
import { fieldNames } from '../../packages/core/src/rules/fields.js'
import { entries, openPreview, runStory, setControls } from './storybook.js'

test('a bad control value is named, and the story comes back once it is corrected', async ({
  page,
}) => {
  await openPreview(page)
  const mistakes = {
    'linesboard--default': [
      [{ rules: { width: 99 } }, /width.*3.*26/, { rules: { width: 9 } }],
      [{ hint: {} }, /hint is \{\}, but must be like/, { hint: { from: 0, to: 1 } }],
      [{ highlights: {} }, /highlights is \{\}/, { highlights: [{ cells: [0] }] }],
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
  test('the Daily recipe takes the player’s own date', async ({ page }) => {
    await page.clock.setFixedTime('2027-01-31T20:00:00Z')
    await page.goto('iframe.html?id=recipes--daily-puzzle')
    await expect(page.getByRole('heading', { name: 'The puzzle of 2027-02-01' })).toBeVisible()
  })
})
