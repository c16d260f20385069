import { join } from 'node:path'

export const script = '<script src="lines-element.js"></script>'

/** Opens a site that has the built files and any `scripts`, under a strict policy. A violation fails the test. */
export async function open(page, body, scripts = {}) {
  await page.route('**/site/**', (route) => {
    const [, file] = new URL(route.request().url()).pathname.split('/site/')
    if (file in scripts)
      return route.fulfill({ contentType: 'text/javascript', body: scripts[file] })
    if (file) return route.fulfill({ path: join(import.meta.dirname, '../dist', file) })
    return route.fulfill({
      contentType: 'text/html',
      headers: { 'content-security-policy': "default-src 'self'" },
      body: `<!doctype html><html lang="en"><title>Site</title>${body}`,
    })
  })
  await page.goto('/site/')
  return page.locator('lines-board, lines-game')
}
