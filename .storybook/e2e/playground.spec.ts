import { writeFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { buildSync } from 'esbuild'
import { errorsIn } from './compile.js'
import { openPreview, root, runStory, setControls, setTheme } from './storybook.js'

const id = 'theming--playground'

/** A picture of the board, alone on white, so that only the board can differ. */
async function picture(page) {
  await page.addStyleTag({
    content: '.my-board { position: fixed; inset: 0; background: #fff; z-index: 1 }',
  })
  await expect(page.locator('[data-color]').first()).toBeVisible()
  // A ball is drawn a little differently while it has an animation, even a finished one.
  await expect(page.locator('[data-animating]')).toHaveCount(0)
  return page.locator('.my-board').screenshot({ animations: 'disabled' })
}

/** Runs the two printed files on an empty page. */
async function paste(page, tsx, css) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `${tsx.replace("import './my-board.css'", '')}
        import { createRoot } from 'react-dom/client'
        createRoot(document.querySelector('main')).render(<Example />)`,
      loader: 'tsx',
      resolveDir: root,
    },
    bundle: true,
    conditions: ['@lines/source'],
    jsx: 'automatic',
    outdir: 'out',
    write: false,
  })
  const built = (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text
  await page.setContent('<!doctype html><main></main>')
  await page.addStyleTag({ content: built('.css') + css })
  await page.addScriptTag({ content: built('.js') })
}

const cases = {
  'as it opens': { shows: '--lines-silver' },
  'with retro from the toolbar': { theme: 'retro', shows: 'theme="retro"' },
  'with other controls': {
    controls: {
      theme: 'dark',
      yellow: 'gold',
      cell: '',
      gap: 2,
      symbols: false,
      coordinates: true,
    },
    shows: '--lines-yellow: gold',
  },
}

for (const [name, { theme, controls, shows }] of Object.entries<any>(cases))
  test(`the playground's code gives the same pixels, ${name}`, async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await openPreview(page)
    await runStory(page, id)
    if (controls) await setControls(page, id, controls)
    if (theme) await setTheme(page, theme)
    await expect(page.locator('.playground pre', { hasText: shows })).toBeVisible()

    const copied = []
    for (const file of await page.locator('.code-file').all()) {
      await file.getByRole('button').click()
      await expect(file.getByRole('button')).toHaveText('Copied')
      copied.push(await page.evaluate(() => navigator.clipboard.readText()))
    }
    const [tsx, css] = copied
    expect(
      errorsIn([
        { language: 'tsx', text: tsx },
        { language: 'css', text: css },
      ]),
    ).toEqual([])
    const shown = await picture(page)

    const host = await context.newPage()
    await paste(host, tsx, css)
    const pasted = await picture(host)
    writeFileSync(test.info().outputPath('playground.png'), shown)
    writeFileSync(test.info().outputPath('pasted.png'), pasted)
    expect(pasted.equals(shown), `the two pictures in ${test.info().outputDir}`).toBe(true)
  })
