import { button, expect, link, playAnyMove, test } from './demo.js'

test('settings reach the board and other tabs, and outlive a reload', async ({ page, context }) => {
  const other = await context.newPage()
  await other.goto('./')
  await page.goto('./#/settings')
  await page.getByLabel('Retro').check()
  await page.getByLabel('None').check()
  await page.getByLabel('Shapes on balls').uncheck()
  await link(page, 'Back to the game').click()
  await page.reload()
  for (const tab of [page, other]) {
    await expect(tab.locator('.lines-board .lines-theme').last()).toHaveAttribute(
      'data-theme',
      'retro',
    )
    await expect(tab.locator('.lines-board .lines-theme').last()).toHaveAttribute(
      'data-motion',
      'none',
    )
    await expect(tab.locator('.lines-symbol')).toHaveCount(0)
  }
})

test('sound starts only after a gesture, and one tap mutes it', async ({ page }) => {
  await page.addInitScript(() => {
    window.made = { AudioContext: 0, OscillatorNode: 0 }
    for (const name in window.made)
      window[name] = new Proxy(window[name], {
        construct: (Class, given) => (window.made[name]++, new Class(...given)),
      })
    // Playwright's every look at the page counts as a gesture, so the page says when it has dealt.
    const timer = setInterval(() => {
      if (!document.querySelector('[data-color]') || document.querySelector('[data-animating]'))
        return
      clearInterval(timer)
      console.info('dealt')
    }, 100)
  })
  const made = () => page.evaluate(() => window.made)
  await Promise.all([
    page.waitForEvent('console', (said) => said.text() === 'dealt'),
    page.goto('./'),
  ])
  await expect(page.locator('[data-color]')).toHaveCount(3)
  expect(await made()).toEqual({ AudioContext: 0, OscillatorNode: 0 })
  await expect(async () => {
    await page.locator('[data-color]').last().click()
    expect((await made()).OscillatorNode).toBeGreaterThan(0)
  }).toPass()
  await page.keyboard.press('Escape')
  await button(page, 'Sound').click()
  const before = await made()
  await playAnyMove(page)
  await expect(page.locator('[data-animating]')).toHaveCount(0)
  expect(await made()).toEqual(before)
})

test('a key that is no gesture does not start the sound', async ({ page }) => {
  await page.addInitScript(() => {
    // Playwright's own calls into the page count as gestures.
    Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } })
    window.AudioContext = function () {
      window.started = true
    }
  })
  await page.goto('./')
  await page.getByRole('grid').waitFor()
  await page.keyboard.press('Escape')
  expect(await page.evaluate(() => window.started)).toBeUndefined()
})

for (const [locale, undo, board] of [
  ['ru-RU', 'Отменить', 'Поле Lines'],
  ['vi', 'Đi lại', 'Bàn chơi Lines'],
  ['zh-TW', '悔一步', 'Lines 棋盘'],
  ['pt-BR', 'Desfazer', 'Tabuleiro de Lines'],
  ['ko', 'Undo', 'Lines board'],
])
  test.describe(() => {
    test.use({ locale })
    test(`a browser in ${locale} gets "${undo}", and can change it`, async ({ page }) => {
      await page.goto('./')
      await expect(button(page, undo)).toBeVisible()
      await expect(page.getByRole('grid', { name: board })).toBeVisible()
      await page.goto('./#/settings')
      await page.getByRole('combobox').selectOption('vi')
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cài đặt')
      await page.reload()
      await expect(page.locator('html')).toHaveAttribute('lang', 'vi')
    })
  })

test('a drag by touch, which makes no click, starts the sound', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = new Proxy(AudioContext, {
      construct: (Class) => ((window.started = true), new Class()),
    })
  })
  await page.goto('./')
  const { x, y } = await page.locator('[data-color]').first().boundingBox()
  const session = await page.context().newCDPSession(page)
  for (const [type, touchPoints] of [
    ['touchStart', [{ x: x + 10, y: y + 10 }]],
    ['touchMove', [{ x: x + 10, y: y + 90 }]],
    ['touchEnd', []],
  ])
    await session.send('Input.dispatchTouchEvent', { type, touchPoints })
  await page.waitForFunction(() => window.started)
})
