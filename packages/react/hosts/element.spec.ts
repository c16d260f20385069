import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { click, maze } from '../e2e/host.js'
import { checkout, documented, problemsOf, test } from './install.js'

const install = (outside, name) => {
  const home = outside.folder(name, join(import.meta.dirname, 'templates'))
  home.run(documented('lines-element-0.2.0.tgz'))
  return home
}

test("the element's types for a React app with no server take every prop", ({ outside }) => {
  expect(install(outside, 'react-client').run('npx tsc -p react-client')).toBe('')
})

const template = `<lines-board seed="${maze.seed}" board="${maze.board}" storageKey="k"
  :rules="{ turnLimit: 1 }" :symbols="false" :readOnly="false" :controls="'undo'"
  :messages="{ score: 'Points' }" @lines-end="code = 'LINES10'"
><p slot="game-over">{{ code }}</p></lines-board>`

const app = `const app = Vue.createSSRApp({ data: () => ({ code: '' }), template: ${JSON.stringify(template)} })
app.config.compilerOptions.isCustomElement = (tag) => tag === 'lines-board'`

test('Vue renders the element on a server, and hydrates it', async ({ outside, page }) => {
  const home = install(outside, 'vue-server')
  writeFileSync(
    join(home.path, 'server.js'),
    `import '@lines/element/game/vue'
    import '@lines/element/vue'
    import * as Vue from 'vue'
    import { renderToString } from 'vue/server-renderer'
    ${app}
    console.log(await renderToString(app))`,
  )
  const html = home.run('node server.js').trim()
  const problems = problemsOf(page)
  await page.route('**/*', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<!doctype html><main>${html}</main>` }),
  )
  const load = (file) => page.addScriptTag({ path: join(home.path, 'node_modules', file) })
  await page.goto('http://localhost/')
  await load('@lines/element/dist/lines-element.js')
  await load('vue/dist/vue.global.js')
  await page.addScriptTag({ content: `${app}\napp.mount('main')` })

  await expect(page.locator('[data-stat=turnsLeft] dd')).toHaveText('1')
  await expect(page.locator('[data-stat=score] dt')).toHaveText('Points')
  await expect(page.locator('.lines-symbol')).toHaveCount(0)
  await expect(page.getByRole('button')).toHaveText(['Undo'])
  await click(page, 'c5 e6')
  await expect(page.getByText('LINES10')).toBeVisible()
  expect(problems).toEqual([])
})

test("the plain example's whole game plays from the pack, with addresses", async ({
  outside,
  page,
}) => {
  const site = outside.folder('whole-game', join(checkout, 'examples/html'))
  site.run(documented('$PACKS', 'examples/html/README.md'))
  const problems = problemsOf(page)
  await page.goto(await site.serve('npm start'))
  await page.getByRole('link', { name: /whole game/ }).click()
  await page.getByRole('button', { name: 'Hint' }).click()
  await page.locator('[data-mark=target]').click()
  const balls = page.locator('[role=gridcell][data-color]')
  await expect(balls).toHaveCount(6)

  await page.getByRole('link', { name: 'Journey', exact: true }).click()
  await expect(page).toHaveURL(/game\.html#\/journey$/)
  await page.reload()
  await expect(page).toHaveTitle('Journey · Coffee Break')
  await page.goBack()
  await expect(balls).toHaveCount(6)
  expect(problems).toEqual([])
})
