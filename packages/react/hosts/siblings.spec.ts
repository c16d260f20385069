import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { checkout, test as base } from './install.js'

const test = base.extend({
  /** A registry that has nothing, and notes what it was asked for. */
  // eslint-disable-next-line no-empty-pattern
  async registry({}, provide) {
    const asked = []
    const server = createServer((request, response) => {
      asked.push(decodeURIComponent(request.url))
      response.writeHead(404).end()
    }).listen(0, '127.0.0.1')
    await once(server, 'listening')
    await provide({ asked, url: `http://127.0.0.1:${server.address().port}/` })
    server.close()
  },
})

const packOf = ({ packs }, name) =>
  join(
    packs,
    readdirSync(packs).find((file) => file.startsWith(`lines-${name}-`)),
  )

/** A copy of a pack, made again with some fields of its manifest changed. */
function altered(outside, name, fields) {
  const home = outside.folder(`altered-${name}`)
  home.run(`tar -xzf "${packOf(outside, name)}"`)
  const file = join(home.path, 'package/package.json')
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...fields }))
  home.run(`(cd package && node "${checkout}/scripts/pack-version.js")`)
  home.run('tar -czf altered.tgz package')
  return join(home.path, 'altered.tgz')
}

const { version } = JSON.parse(readFileSync(join(checkout, 'packages/core/package.json'), 'utf8'))
const load = (name) => `node --input-type=module -e "import '@lines/${name}'"`

const managers = { npm: 'npm', pnpm: `node "${checkout}/scripts/pnpm.js"` }

/** A new project with these packs, whose requests for `@lines` names go to `registry`. */
async function project({ outside, registry }, manager, ...packs) {
  const home = outside.folder('siblings')
  writeFileSync(join(home.path, 'package.json'), '{}')
  writeFileSync(join(home.path, '.npmrc'), `@lines:registry=${registry.url}`)
  await home.runAside(`${managers[manager]} add "${packs.join('" "')}"`)
  return home
}

for (const manager of Object.keys(managers)) {
  for (const name of ['coach', 'puzzles', 'react', 'game', 'cli'])
    test(`${name} alone names a sibling that it lacks, in ${manager}`, async ({
      outside,
      registry,
    }) => {
      const home = await project({ outside, registry }, manager, packOf(outside, name))
      expect(registry.asked).toEqual([])
      expect(() => home.run(name === 'cli' ? 'node_modules/.bin/lines' : load(name))).toThrow(
        /Cannot find package '@lines\/(core|coach|puzzles|react)'/,
      )
    })

  test(`the coach refuses a core of another version, in ${manager}`, async ({
    outside,
    registry,
  }) => {
    const core = altered(outside, 'core', { version: '9.0.0' })
    const home = await project({ outside, registry }, manager, core, packOf(outside, 'coach'))
    expect(registry.asked).toEqual([])
    expect(() => home.run(load('coach'))).toThrow(`@lines/core/dist/version/${version}.js`)
  })
}

test('the stand-in registry does hear of a sibling that is a peer', async ({
  outside,
  registry,
}) => {
  const peer = { peerDependencies: { '@lines/core': version }, peerDependenciesMeta: {} }
  const coach = altered(outside, 'coach', peer)
  await expect(project({ outside, registry }, 'npm', coach)).rejects.toThrow('404')
  expect(registry.asked).toContain('/@lines/core')
})
