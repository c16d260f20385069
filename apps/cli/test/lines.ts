import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { buildSync } from 'esbuild'
import { afterAll, expect, onTestFinished, vi } from 'vitest'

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
  banner: { js: `const require = (await import('node:module')).createRequire(import.meta.url)` },
})
afterAll(() => rmSync(folder, { recursive: true }))

// Each system's data folder, so that no test writes to the real one.
const home = join(folder, 'home')
const env = {
  ...process.env,
  HOME: home,
  XDG_DATA_HOME: home,
  LOCALAPPDATA: home,
  TERM: 'xterm',
  NO_COLOR: '',
}

export function lines(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...args], {
    cwd: folder,
    env,
    input,
    encoding: 'utf8',
  })
  return { status, stdout, stderr }
}

export function file(name, content) {
  writeFileSync(join(folder, name), content)
  return name
}

export const read = (name) => readFileSync(resolve(folder, name), 'utf8')

/** Starts the command, for a test to talk to. */
export function start(args, nodeArgs = []) {
  // In a session of its own, so that its Ctrl+Z cannot reach the tests.
  const child = spawn(process.execPath, [...nodeArgs, main, ...args], {
    cwd: folder,
    env,
    detached: true,
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  let [output, errors] = ['', '']
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (errors += text))
  child.stdin.on('error', () => undefined)
  const shows = (text) =>
    vi.waitFor(() => expect(stripVTControlCharacters(output)).toContain(text), 30_000)
  return { child, shows, closed: once(child, 'close'), output: () => output, errors: () => errors }
}

// Pipes that pass for a terminal of 0×0, and print each change of mode.
file(
  'terminal.cjs',
  `Object.assign(process.stdin, { isTTY: true, setRawMode(raw) { console.log(raw ? '<raw>' : '<cooked>'); return this } })
   Object.assign(process.stdout, { isTTY: true, rows: 0, columns: 0 })
   Object.assign(process.stderr, { isTTY: true })`,
)

export const startOnTerminal = (args) => start(args, ['--require', './terminal.cjs'])
