import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from './demo.js'

const assets = new URL('../dist/assets/', import.meta.url)

/** Gives the page a theme and a system setting, and returns the colours that it then has. */
async function coloursWith(page, theme, colorScheme) {
  await page.emulateMedia({ colorScheme })
  return page.locator('.lines-game').evaluate((game, theme) => {
    game.dataset.theme = theme
    const style = getComputedStyle(game)
    const names = 'page glow panel cell edge text muted accent gold bad'.split(' ')
    return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--_${name}`)]))
  }, theme)
}

test('a chosen theme ignores the system, and the system picks the same light or dark', async ({
  page,
}) => {
  await page.goto('./')
  for (const [theme, background] of Object.entries({
    light: '#f3f1ec',
    dark: '#0e1119',
    retro: 'silver',
  })) {
    const colours = await coloursWith(page, theme, 'light')
    expect(colours.page).toBe(background)
    expect(await coloursWith(page, theme, 'dark')).toEqual(colours)
    if (theme !== 'retro') expect(await coloursWith(page, 'auto', theme)).toEqual(colours)
  }
})

test('the built styles need no light-dark() and no range in a media query', () => {
  const styles = readdirSync(assets)
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(new URL(name, assets), 'utf8'))
    .join('')
  expect(styles).toContain('--_page:')
  expect(styles.match(/light-dark\(|@media[^{]*[<>]/g)).toBeNull()
})

test('Dark Reader is asked to leave the page alone', async ({ page }) => {
  await page.goto('./')
  await expect(page.locator('head meta[name=darkreader-lock]')).toHaveCount(1)
})

for (const theme of ['Light', 'Retro'])
  test(`Chrome's automatic dark mode changes no pixel of ${theme}`, async ({ page, context }) => {
    await page.emulateMedia({ colorScheme: 'dark' })
    await page.goto('./#/settings')
    await page.locator('label', { hasText: theme }).click()
    const shoot = () => page.screenshot({ animations: 'disabled' })
    await page.reload()
    await expect(page.getByRole('radio', { name: theme })).toBeChecked()
    const before = await shoot()
    const session = await context.newCDPSession(page)
    await session.send('Emulation.setAutoDarkModeOverride', { enabled: true })
    expect((await shoot()).equals(before)).toBe(true)
  })
