// What a server component gets from each entry. A bundler gives it only a reference to what lies
// behind 'use client', and this does the same. The hosts' tests ask Next.js itself.
import { readFileSync } from 'node:fs'
import { build } from 'esbuild'
import { expect, test } from 'vitest'

const manifest = JSON.parse(readFileSync('packages/react/package.json', 'utf8'))
const entries = Object.keys(manifest.exports).filter((path) => !/(\.css|\.json|\*)$/.test(path))
const isClient = (path) => readFileSync(path, 'utf8').startsWith("'use client'")

async function exportsOnServer(entry) {
  const references = {
    name: 'references',
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        if (!isClient(path)) return undefined
        const names = Object.keys(await import(path))
        const list = names.map((name) => `reference as ${name}`).join()
        return { contents: `const reference = 'reference'; export { ${list} }` }
      }),
  }
  const { outputFiles } = await build({
    entryPoints: [`packages/react/${manifest.exports[entry]['@lines/source']}`],
    ...{ bundle: true, write: false, format: 'cjs', platform: 'node' },
    ...{ conditions: ['@lines/source'], external: ['react'], plugins: [references] },
  })
  // Nothing outside a client module may need React.
  const module = { exports: {} }
  new Function('module', outputFiles[0].text)(module)
  return Object.entries(module.exports)
}

const needsReact = (name) => /^(use[A-Z]|Lines(?!.*Error$))/.test(name)

test.each(
  entries.filter((entry) => !entry.includes('/locales/') || entry.includes('/scoreboard/')),
)('of %s, all but components and hooks can be called', async (entry) => {
  for (const [name, value] of await exportsOnServer(entry))
    expect(value === 'reference', name).toBe(needsReact(name))
})

test('words that hold functions can be passed to a client component', async () => {
  const withFunctions = entries.filter((entry) => /^\.(\/coach|\/replay)?\/locales\//.test(entry))
  expect(withFunctions).toHaveLength(27)
  for (const entry of withFunctions)
    expect(isClient(`packages/react/${manifest.exports[entry]['@lines/source']}`), entry).toBe(true)
})

test.each(entries.filter((entry) => entry.startsWith('./words/')))(
  '%s has every set of words',
  async (entry) => {
    const names = (await exportsOnServer(entry)).map(([name]) => name)
    expect(names.sort()).toEqual(['coach', 'default', 'format', 'replay', 'scoreboard'])
  },
)
