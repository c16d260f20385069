import { exec, execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { test as base, expect } from '@playwright/test'
import { blocksOf } from 'lines-testing/docs'

export const checkout = join(import.meta.dirname, '../../..')

/** The one block of a page that holds `words`, so that the commands tested are the ones printed. */
export function documented(words, page = 'docs/install.md') {
  const blocks = blocksOf(page, 'sh').filter((block) => block.includes(words))
  expect(blocks).toHaveLength(1)
  return blocks[0]
}

/** A path in this run's folder, which `pack.ts` made. */
const outsidePath = (name) => join(process.env.LINES_HOSTS, name)

/** A stranger's shell: it has nothing of this workspace's package manager in it. */
function environment() {
  const own = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|execpath|config_user)|pnpm_config_verify|NODE_PATH)/.test(
        name,
      ),
  )
  return {
    ...Object.fromEntries(own),
    PACKS: outsidePath('packs'),
    REPO: `git+file://${outsidePath('repo')}`,
    NEXT_TELEMETRY_DISABLED: '1',
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_prefer_offline: 'true',
  }
}

/** Runs a shell script and returns its output, which is also in the error if it fails. */
export function run(script, cwd) {
  try {
    const options = { cwd, env: environment(), encoding: 'utf8', stdio: 'pipe' }
    return execSync(`set -e\n${script}`, options)
  } catch (error) {
    throw new Error(`${script}\n${error.stdout}\n${error.stderr}`, { cause: error })
  }
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  return port
}

/** Collects a page's errors and warnings, for a test to assert that there were none. */
export function problemsOf(page) {
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => {
    const favicon = message.location().url.endsWith('favicon.ico')
    if (['error', 'warning'].includes(message.type()) && !favicon) problems.push(message.text())
  })
  return problems
}

/**
 * `outside` makes folders and sites outside the checkout. `nextSite` and `viteSite` are the
 * folders `next` and `vite`, built and served, as `{ url, path, run }`: add a page to test more.
 */
export const test = base.extend({
  outside: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const servers = new Map()
      /** Ends the servers that were started in a folder, or all, and waits until they have gone. */
      async function stop(cwd) {
        for (const [server, home] of servers) {
          if (cwd && home !== cwd) continue
          process.kill(-server.pid)
          await once(server, 'close')
        }
      }
      const open = (cwd) => ({
        path: cwd,
        run: (script) => run(script, cwd),
        /** Runs a command without blocking, so that a server in this process can answer it. */
        runAside: (command) => promisify(exec)(command, { cwd, env: environment() }),
        stop: () => stop(cwd),
        /** Starts a server on `$PORT`, a free one unless it is given, and returns its URL. */
        async serve(command, port) {
          port ??= await freePort()
          const env = { ...environment(), PORT: String(port) }
          const server = spawn(command, { cwd, env, shell: true, detached: true })
          let output = ''
          for (const stream of [server.stdout, server.stderr])
            stream.on('data', (text) => (output += text))
          servers.set(server, cwd)
          server.on('close', () => servers.delete(server))
          const url = `http://localhost:${port}/`
          const answers = () => fetch(url).then(Boolean, () => false)
          await expect
            .poll(async () => !servers.has(server) || answers(), { timeout: 120_000 })
            .toBe(true)
          if (!servers.has(server)) throw new Error(`${command}\n${output}`)
          return url
        },
      })

      /** A new folder: empty, or a copy of `fixture`. */
      function folder(name, fixture) {
        const cwd = outsidePath(name)
        rmSync(cwd, { recursive: true, force: true })
        mkdirSync(cwd)
        if (fixture)
          cpSync(fixture, cwd, {
            recursive: true,
            filter: (path) => !/^(node_modules|dist|test-results|\.git)$/.test(basename(path)),
          })
        return open(cwd)
      }

      /** Installs the game's packs into a copy of the folder `name` beside this file, and serves it. */
      async function site(name, { build, serve }) {
        // A failed test starts a new worker, which need not build the site again.
        const built = outsidePath(`${name}.built`)
        if (!existsSync(built)) {
          const copy = folder(name, join(import.meta.dirname, name))
          copy.run(documented('lines-game-0.2.0.tgz'))
          copy.run(build)
          writeFileSync(built, '')
        }
        const home = open(outsidePath(name))
        return { ...home, url: await home.serve(serve) }
      }

      await use({ folder, site, packs: outsidePath('packs') })
      await stop()
    },
    { scope: 'worker' },
  ],
  nextSite: siteFixture('next', {
    // It checks the types too.
    build: 'npx next build',
    serve: 'npx next start --hostname localhost --port $PORT',
  }),
  viteSite: siteFixture('vite', {
    build: 'npx tsc && npx vite build',
    serve: 'npx vite preview --port $PORT',
  }),
})

function siteFixture(name, commands) {
  return [
    async ({ outside }, provide) => provide(await outside.site(name, commands)),
    { scope: 'worker', timeout: 400_000 },
  ]
}
