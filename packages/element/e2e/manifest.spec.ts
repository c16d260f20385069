import { createRequire } from 'node:module'
import Ajv from 'ajv'
import { expect, test } from '../../react/e2e/host.js'
import { open, script } from './site.js'

const require = createRequire(import.meta.url)

test('the manifest fits its schema, and lists just what each element has', async ({ page }) => {
  const manifest = require(`../${require('../package.json').customElements}`)
  const ajv = new Ajv({ strict: false })
  expect(ajv.validate(require('custom-elements-manifest/schema.json'), manifest)).toBe(true)

  await open(page, `${script}<script type="module" src="lines-game.js"></script>`)
  const elements = manifest.modules.flatMap(({ declarations }) => declarations)
  expect(elements.map(({ tagName }) => tagName)).toEqual(['lines-board', 'lines-game'])
  for (const { tagName, attributes, members } of elements) {
    const real = await page.evaluate(async (tag) => {
      const { observedAttributes, prototype } = await customElements.whenDefined(tag)
      return { observedAttributes, members: Object.getOwnPropertyNames(prototype) }
    }, tagName)
    const spellings = attributes.flatMap(({ name }) => [name, name.replace('-', '')])
    const isOwn = (name) => !/^(aria-label|autofocus|lang|constructor|\w+Callback)$/.test(name)
    expect(new Set(spellings)).toEqual(new Set(real.observedAttributes.filter(isOwn)))
    expect(members.map(({ name }) => name).sort()).toEqual(real.members.filter(isOwn).sort())
  }
})
