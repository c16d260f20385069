import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { errorsIn } from './compile.js'
import { entries, openPreview, root, runStory } from './storybook.js'

const components = [
  'game/src/index.ts',
  'react/src/client.ts',
  'react/src/replay/client.ts',
  'react/src/scoreboard/client.ts',
].flatMap((file) =>
  readFileSync(join(root, 'packages', file), 'utf8').match(/(?<=^export \{ )Lines\w+/gm),
)

/** The component that a page is about. An add-on's page goes without the prefix. */
const componentOf = (title) =>
  components.find((name) => name === title.replace('Add-ons/', 'Lines').split('/').at(-1))

test('every component, and every group of stories but the playground, has a docs page', () => {
  const pages = entries.filter(({ type }) => type === 'docs').map(({ title }) => title)
  expect(pages.map(componentOf).filter(Boolean).sort()).toEqual([...components].sort())
  const others = entries.map(({ title }) => title).filter((title) => !pages.includes(title))
  expect(others).toEqual(['On your page/Playground'])
})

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
  // No block is drawn until the highlighter has loaded.
  await expect(page.locator('.sbdocs pre.prismjs').first()).toBeAttached()
  // A block is drawn before its story has handed over the code.
  await expect(page.locator('.sbdocs pre.prismjs').filter({ hasNotText: /\S/ })).toHaveCount(0)
  return page.locator('.sbdocs pre.prismjs > div').evaluateAll((blocks) =>
    blocks.map((block) => ({
      language: block.className.match(/language-(\w+)/)[1],
      text: block.textContent,
    })),
  )
}

/** Plays the stories that have a title, checks their docs page, and gives all the code that was shown. */
async function visit(page, title) {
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
    // A prop's row has a sentence only if it was read from the types.
    if (componentOf(title))
      await expect.soft(page.locator('.docblock-argstable-body')).toContainText(/\w \w+[.:]/)
    const links = await page
      .locator('.sbdocs a[href*="path=/"]')
      .evaluateAll((links) => links.map((link) => link.href.match(/path=\/\w+\/([\w-]+)/)[1]))
    expect.soft(entries.map(({ id }) => id)).toEqual(expect.arrayContaining(links))
  }
  return pieces
}

const titles = [...new Set(entries.map(({ title }) => title))]
const sectionOf = (title) => title.split('/')[0]

// A test for each section of the sidebar, because the preview and the compiler are slow to start.
for (const section of new Set(titles.map(sectionOf)))
  test(`${section}: its stories play and pass axe, and its code and links work`, async ({
    page,
  }) => {
    const own = titles.filter((title) => sectionOf(title) === section)
    test.setTimeout(test.info().timeout * own.length)
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await openPreview(page)

    const pieces = []
    for (const title of own)
      await test.step(title, async () => {
        pieces.push(...(await visit(page, title)))
        expect.soft(errors.splice(0)).toEqual([])
      })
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
  const styles = `import '@lines/react/styles.css'\n`
  for (const text of [...wrong.map((text) => text && styles + text), 'export const A = <p />'])
    expect(errorsIn([{ language: 'tsx', text }]), text).not.toEqual([])
  expect(errorsIn([{ language: 'bash', text: 'npm install lines-react-0.0.1.tgz' }])).toEqual([
    expect.stringContaining('There is no lines-react-0.0.1.tgz'),
    expect.stringContaining('needs @lines/core'),
  ])
})
