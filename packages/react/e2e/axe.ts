import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect } from '@playwright/test'

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** Expects axe to find nothing in a page that has no frames, or in one part of it. */
export async function expectAccessible(page, selector?) {
  // Loading axe costs as much as an audit, so a document loads it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(source)
  const found = await page.evaluate(async (selector) => {
    // Every rule still runs, but the elements that pass are not listed.
    const options = { resultTypes: ['violations'] }
    const { violations } = await window.axe.run(selector ?? document, options)
    return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])
  }, selector)
  expect(found, page.url()).toEqual([])
}

/** Audits a whole page, once it is at rest. */
export async function audit(page) {
  await page.waitForFunction(() => !document.getAnimations().length)
  await expectAccessible(page)
}
