import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, copyFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { afterAll } from 'vitest'

// The command runs as a real process, bundled once so that it starts quickly and needs no build.
export const folder = mkdtempSync(join(tmpdir(), 'lines-cli-'))
export const main = join(folder, 'dist/main.js')
mkdirSync(join(folder, 'dist'))
copyFileSync(join(import.meta.dirname, '../package.json'), join(folder, 'package.json'))
buildSync({
  entryPoints: [join(import.meta.dirname, '../src/main.ts')],
  outfile: main,
  bundle: true,
  platform: 'node',
  format: 'esm',
  conditions: ['@lines/source'],
})
afterAll(() => rmSync(folder, { recursive: true }))

export function lines(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...args], {
    cwd: folder,
    input,
    encoding: 'utf8',
  })
  return { status, stdout, stderr }
}

export function file(name, content) {
  writeFileSync(join(folder, name), content)
  return name
}
