// Runs the pnpm that `packageManager` names, on a machine with only Node. A plain `npx pnpm` takes
// the newest, which does not hand over to that one if the registry is a mirror without signatures.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { argv, exit, platform } from 'node:process'
import { URL } from 'node:url'

const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)))

// On Windows npx is a batch file, which only a shell can start.
const shell = platform === 'win32'
const args = argv.slice(2).map((arg) => (shell ? `"${arg}"` : arg))
const { status, error } = spawnSync('npx', ['--yes', packageManager, ...args], {
  stdio: 'inherit',
  shell,
})
if (error) throw error
exit(status ?? 1)
