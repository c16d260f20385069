import { execSync, spawn } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { blocksOf } from '../../core/test/docs.js'

export const checkout = join(import.meta.dirname, '../../..')

/** The one block of docs/install.md that holds `words`, so that the commands tested are the ones printed. */
export function documented(words) {
  const blocks = blocksOf('docs/install.md', 'sh').filter((block) => block.includes(words))
  expect(blocks).toHaveLength(1)
  return blocks[0]
}

/** Gives each test a folder outside the checkout, with the packed packages beside it. */
export const test = base.extend({
  outside: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const root = mkdtempSync(join(tmpdir(), 'lines-hosts-'))
      // A stranger's shell has nothing of this workspace's package manager in it.
      const own = Object.entries(process.env).filter(
        ([name]) => !/^(npm_(package|lifecycle|command|execpath|config_user)|NODE_PATH)/.test(name),
      )
      const env = {
        ...Object.fromEntries(own),
        PACKS: join(root, 'packs'),
        REPO: `git+file://${root}/repo`,
        NEXT_TELEMETRY_DISABLED: '1',
      }
      const servers = []
      const folder = (name, fixture) => {
        const cwd = join(root, name)
        mkdirSync(cwd)
        if (fixture)
          cpSync(fixture, cwd, {
            recursive: true,
            filter: (path) => !/^(node_modules|dist|\.git)$/.test(basename(path)),
          })
        return {
          path: cwd,
          run: (script) => run(script, cwd, env),
          async serve(command, port) {
            servers.push(spawn(command, { cwd, env, shell: true, detached: true, stdio: 'ignore' }))
            const url = `http://127.0.0.1:${port}/`
            await expect(() => fetch(url)).toPass()
            return url
          },
        }
      }
      run(documented('pack-destination'), checkout, env)
      await use({ folder, packs: env.PACKS })
      for (const { pid } of servers) process.kill(-pid)
      rmSync(root, { recursive: true, maxRetries: 5 })
    },
    { scope: 'worker', timeout: 300_000 },
  ],
})

function run(script, cwd, env) {
  try {
    return execSync(`set -e\n${script}`, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
  } catch (error) {
    throw new Error(`${script}\n${error.stdout}\n${error.stderr}`, { cause: error })
  }
}
