// The board in a host's looks, words and dialog.
import ru from '@lines/react/locales/ru'
import { cell, click, expect, maze, settled, show, style, test } from './host.js'

const MAGENTA = `url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v1H0z" fill="%23f0f"/></svg>')`
const BROKEN = 'url(data:image/png;base64,AAAA)'

/** The colour that is drawn at a share of a cell's height, on its middle line. */
async function colorIn(page, name, down) {
  const { x, y, width, height } = await cell(page, name).boundingBox()
  const clip = { x: x + width / 2, y: y + height * down, width: 1, height: 1 }
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d')
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0)
      return context.getImageData(0, 0, 1, 1).data.slice(0, 3).join()
    },
    [...(await page.screenshot({ clip }))],
  )
}

test('a picture takes the place of a sphere and its symbol, and one that fails leaves a ball', async ({
  page,
}) => {
  await style(
    page,
    `#host { --lines-red-image: ${MAGENTA}; --lines-green-image: ${BROKEN}; --lines-blue-image: ${BROKEN} }`,
  )
  await show(page, { ...maze, theme: 'light', symbols: false })
  const empty = await colorIn(page, 'e4', 0.5)
  await expect
    .poll(async () => [await colorIn(page, 'c5', 0.3), await colorIn(page, 'c5', 0.55)])
    .toEqual(['255,0,255', empty])
  expect(
    new Set([empty, await colorIn(page, 'b1', 0.55), await colorIn(page, 'b2', 0.55)]).size,
  ).toBe(3)

  await cell(page, 'c5').dragTo(cell(page, 'f2'))
  await settled(page)
  expect(await colorIn(page, 'f2', 0.3)).toBe('255,0,255')
  await expect(cell(page, 'f2').locator('[data-ball]')).toHaveCSS('print-color-adjust', 'exact')
})

test('a host replaces the clearing effect, and is told where it happens @element', async ({
  page,
}) => {
  await style(
    page,
    `#host { --lines-clear-effect: none } [part~=clearing] { animation: own 9s } ::part(clearing) { animation: own 9s }
     @keyframes own { from { opacity: 1 } }`,
  )
  await page.evaluate(async (maze) => {
    function onClear({ rects }) {
      window.told = rects.map(({ x, y }) => ({ x, y }))
    }
    await window.mount({ ...maze, onClear, speed: 0.25 })
  }, maze)
  await settled(page)
  await click(page, 'c5 e6')
  const effects = () =>
    page.evaluate(() =>
      window
        .animations()
        .map(
          ({ animationName, effect }) =>
            animationName ??
            (effect.target.matches('.lines-ghost') &&
              'transform' in effect.getKeyframes()[0] &&
              'burst'),
        )
        .filter(Boolean),
    )
  await expect.poll(effects, { intervals: [50] }).toEqual(Array(5).fill('own'))
  const { x, y } = await cell(page, 'e6').boundingBox()
  expect(await page.evaluate(() => window.told)).toContainEqual({ x, y })
})

test('closing a dialog round a timed board stops its clock, as does any other way to hide it @element', async ({
  page,
}) => {
  await page.clock.install()
  await page.evaluate(() => {
    window.box = document.body.appendChild(document.createElement('dialog'))
    window.box.append(document.getElementById('host'))
    window.box.showModal()
  })
  await show(page, { ...maze, rules: { seconds: 600 }, motion: 'none' })
  await click(page, 'a1 c1')
  async function secondsUsedIn(seconds) {
    const left = () => page.evaluate(() => window.store.getState().secondsLeft)
    const before = await left()
    await page.clock.runFor(seconds * 1000)
    return before - (await left())
  }
  await page.evaluate(() => window.box.close())
  expect(await secondsUsedIn(30)).toBe(0)
  await page.evaluate(() => window.box.showModal())
  expect(await secondsUsedIn(30)).toBeGreaterThan(27)
  await style(page, '#host { display: none }')
  expect(await secondsUsedIn(30)).toBe(0)
})

const words = (messages) =>
  Object.fromEntries(Object.entries(messages).filter(([, word]) => typeof word === 'string'))

for (const [name, messages] of Object.entries({
  Russian: words(ru),
  German: { undo: 'Rückgängig', pass: 'Aussetzen', newGame: 'Neues Spiel' },
}))
  test(`in ${name}, no button moves, overflows or breaks a word, from 280 px and with text at 200%`, async ({
    page,
  }) => {
    const boxes = () =>
      page.evaluate(() =>
        window.all('.lines-controls > button:not(.lines-redo)').map((button) => {
          const [box, row] = [button, button.parentElement].map((each) =>
            each.getBoundingClientRect(),
          )
          const range = document.createRange()
          const text = document.createTreeWalker(button, NodeFilter.SHOW_TEXT).nextNode()
          const isBroken = [...text.data.matchAll(/\S+/g)].some((word) => {
            range.setStart(text, word.index)
            range.setEnd(text, word.index + word[0].length)
            return range.getClientRects().length > 1
          })
          const spills = box.right > row.right + 0.5 || button.scrollWidth > button.clientWidth
          return [
            box.x,
            box.y - row.y,
            box.width,
            box.height,
            isBroken || spills ? 'bad' : '',
          ].join()
        }),
      )
    const press = (name) => () => page.locator(`.lines-${name}`).click()
    for (const [width, size] of [
      [280, 100],
      [280, 200],
      [568, 100],
    ]) {
      await style(page, `html { font-size: ${size}% } #host { width: ${width}px }`)
      await show(page, {
        ...maze,
        rules: { seconds: 900, passing: true },
        messages,
        motion: 'none',
      })
      const first = await boxes()
      expect(first.join()).not.toContain('bad')
      for (const step of [
        'pass',
        'undo',
        'redo',
        'pause',
        'resume',
        'new-game',
        'confirm',
        'offer',
      ].map(press)) {
        await step()
        expect(await boxes()).toEqual(first)
        expect(await page.evaluate(() => document.activeElement.localName)).toBe('button')
      }
      await page.evaluate(() => window.root.unmount())
    }
  })

test('right to left, the ending keeps its own direction and stands clear of its button', async ({
  page,
}) => {
  await page.evaluate(() => (document.dir = 'rtl'))
  await style(page, '#host { width: 340px }')
  await show(page, { ...maze, rules: { goal: { score: 5 } }, motion: 'none' })
  await click(page, 'c5 e6')
  await expect(page.locator('.lines-title bdi')).toHaveCSS('direction', 'ltr')
  const [line, button] = [
    await page.locator('.lines-panel bdi').last().boundingBox(),
    await page.locator('.lines-primary').boundingBox(),
  ]
  expect(line.x - button.x - button.width).toBeGreaterThan(10)
})

test('Chrome’s automatic dark mode repaints no ball, on a board or off it', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await show(page, { ...maze, theme: 'inherit', motion: 'none' })
  await page.evaluate(() => {
    const alone = window.h(
      'p',
      { 'data-cell': 'alone', style: { display: 'flex', width: 80 } },
      window.h(window.lines.LinesBall, { color: 'yellow', style: { width: 80 } }),
    )
    window.mount({}, document.body.appendChild(document.createElement('div')), () => alone)
  })
  await page.setViewportSize({ width: 700, height: 1200 })
  const colors = async () => [await colorIn(page, 'alone', 0.75), await colorIn(page, 'g8', 0.75)]
  const before = await colors()
  const session = await context.newCDPSession(page)
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true })
  expect(await colors()).toEqual(before)
})
