import { expect, test } from '@playwright/test'
import { errorsIn } from './compile.js'
import { entries, openPreview, runStory } from './storybook.js'

/** Opens a docs page and each "Show code" on it, and gives all the code that is then shown. */
async function codeOnDocsPage(page, storyId) {
  await page.evaluate(
    (storyId) =>
      new Promise((resolve) => {
        window.__STORYBOOK_ADDONS_CHANNEL__.once('docsRendered', resolve)
        window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId, viewMode: 'docs' })
      }),
    storyId,
  )
  await expect(page.locator('.sbdocs .sb-story:not(:has(.page))')).toHaveCount(0)
  const toggles = page.locator('.docblock-code-toggle', { hasText: 'Show code' })
  await toggles.evaluateAll((buttons) => buttons.forEach((button) => button.click()))
  await expect(toggles).toHaveCount(0)
  await expect(page.locator('.sbdocs-preview:not(:has(pre.prismjs))')).toHaveCount(0)
  return page.locator('.sbdocs pre.prismjs > div').evaluateAll((blocks) =>
    blocks.map((block) => ({
      language: block.className.match(/language-(\w+)/)[1],
      text: block.textContent,
    })),
  )
}

for (const title of new Set(entries.map(({ title }) => title)))
  test(`${title}: its stories play and pass axe, and its code and links work`, async ({ page }) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await openPreview(page)

    const own = entries.filter((entry) => entry.title === title)
    const pieces = []
    for (const { id } of own.filter(({ type }) => type === 'story')) {
      const { failures, code } = await runStory(page, id)
      expect.soft(failures, id).toEqual([])
      if (code) pieces.push(code)
    }
    for (const { id } of own.filter(({ type }) => type === 'docs')) {
      const shown = await codeOnDocsPage(page, id)
      expect(shown.length).toBeGreaterThan(0)
      pieces.push(...shown)
      const links = await page
        .locator('.sbdocs a[href*="path=/"]')
        .evaluateAll((links) => links.map((link) => link.href.match(/path=\/\w+\/([\w-]+)/)[1]))
      expect.soft(entries.map(({ id }) => id)).toEqual(expect.arrayContaining(links))
    }
    expect.soft(errorsIn(pieces)).toEqual([])
    expect(errors).toEqual([])
  })

test('code that would not compile for a visitor is caught', () => {
  const wrong = [
    `import { LinesBall } from '@lines/react'\nexport const A = <LinesBall color="red" theme="auto" />`,
    `import { LinesBoard } from '@lines/react'\nexport const A = <LinesBoard onTurn={function Bb(){}} />`,
    `export const A = <LinesBoard />`,
    '',
  ]
  for (const text of wrong) expect(errorsIn([{ language: 'tsx', text }]), text).not.toEqual([])
})
