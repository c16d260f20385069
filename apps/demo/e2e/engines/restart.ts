// WebKit stores nothing while it is driven, so here each browser runs as a player would run it,
// and the page plays by itself and reports.
import { deepStrictEqual, notDeepStrictEqual } from 'node:assert'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const main = readFileSync(new URL('../../dist/main.html', import.meta.url), 'utf8')

const reporter = `<script type="module">
  const all = (selector) => [...document.querySelectorAll(selector)]
  const wait = (ms) => new Promise((done) => setTimeout(done, ms))
  const balls = () => all('[data-color]').map(({ dataset }) => dataset.cell + dataset.color)
  while (!balls().length) await wait(100)
  const found = balls()
  all('[data-color]')[0].click()
  await wait(300)
  all('[data-cell]:not([data-color], [data-mark=unreachable])')[0].click()
  await wait(2000)
  fetch('/report?' + encodeURIComponent(JSON.stringify({ found, left: balls() })))
</script>`

/** Makes a move, ends the browser, and expects the move to be there when it starts again. */
export async function checkRestart(commandFor) {
  const folder = mkdtempSync(join(tmpdir(), 'lines-'))
  const server = createServer(({ url }, response) => {
    if (url.startsWith('/report?'))
      server.emit('report', JSON.parse(decodeURIComponent(url.slice(8))))
    response.setHeader('content-type', 'text/html').end(url === '/' ? main + reporter : '')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  async function visit() {
    const [command, ...args] = commandFor(folder, `http://127.0.0.1:${server.address().port}/`)
    const env = { ...process.env, HOME: folder }
    const browser = spawn(command, args, { env, detached: true, stdio: 'ignore' })
    try {
      return (await once(server, 'report', { signal: AbortSignal.timeout(90_000) }))[0]
    } finally {
      process.kill(-browser.pid)
      await sleep(3000)
    }
  }

  try {
    const [first, second] = [await visit(), await visit()]
    notDeepStrictEqual(first.left, first.found)
    deepStrictEqual(second.found, first.left)
  } finally {
    server.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
