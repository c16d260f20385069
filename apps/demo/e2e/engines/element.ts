import { join } from 'node:path'
import { preview } from 'vite'

const inGame = (selector) =>
  `document.querySelector('lines-game').shadowRoot?.querySelectorAll('${selector}')`

/** Plays the coach's hint in the plain example's `<lines-game>`, and opens a page that loads late. */
export async function checkElement(browser, expectSoon) {
  const root = join(import.meta.dirname, '../../../../examples/html')
  const server = await preview({
    root,
    logLevel: 'error',
    build: { outDir: '.' },
    preview: { host: '127.0.0.1' },
  })
  // A driver's selectors stop at a shadow root.
  async function press(selector) {
    await expectSoon(`${inGame(selector)}?.length`, 1)
    await browser.evaluate(`${inGame(selector)}[0].click()`)
  }
  try {
    await browser.open(`${server.resolvedUrls.local[0]}game.html#/standard`)
    await press('.lg-controls button:nth-of-type(2)')
    await press('[data-mark=target]')
    await expectSoon(`${inGame('[data-cell][data-color]')}.length`, 6)
    await press('[href="#/journey"]')
    await expectSoon(`${inGame('[aria-current=step]')}.length`, 1)
  } finally {
    await server.close()
  }
}
