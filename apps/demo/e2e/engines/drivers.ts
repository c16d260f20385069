import { spawn, spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import puppeteer from 'puppeteer-core'
import { launchOptions } from '../../../../browser.config.js'

const [width, height] = [1100, 760]
const WEBKIT_PORT = 4187

const find = (...names) =>
  names.map((name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout.trim()).find(Boolean)

/** For each engine: the Debian packages that it needs, whether they are here, how to drive it, and the command that opens an address with its data in a folder. */
export const engines = {
  chromium: {
    needs: 'chromium',
    found: launchOptions.executablePath,
    start: () =>
      startPuppeteer({ ...launchOptions, args: [...launchOptions.args, '--no-sandbox'] }),
    command: (folder, url) => [
      ...[launchOptions.executablePath, ...launchOptions.args, '--no-sandbox'],
      ...[`--user-data-dir=${folder}`, '--remote-debugging-port=0', url],
    ],
  },
  firefox: {
    needs: 'firefox-esr',
    found: find('firefox-esr', 'firefox'),
    start: () => startPuppeteer({ browser: 'firefox', executablePath: engines.firefox.found }),
    command: (folder, url) => [engines.firefox.found, '--headless', '--profile', folder, url],
  },
  webkit: {
    needs: 'webkit2gtk-driver xvfb xauth',
    found: find('WebKitWebDriver') && find('xvfb-run'),
    start: startWebKit,
    command: (_, url) => [
      'sh',
      '-c',
      'exec xvfb-run -a /usr/lib/*/webkit2gtk-4.1/MiniBrowser "$0"',
      url,
    ],
  },
}

async function startPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: { width, height } })
  const page = await browser.newPage()
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  }
}

/** WebKitGTK speaks only plain WebDriver, and needs a display. */
async function startWebKit() {
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${WEBKIT_PORT}`],
    { detached: true, stdio: 'ignore' },
  )
  const stop = () => process.kill(-server.pid)
  let base = `http://127.0.0.1:${WEBKIT_PORT}`
  async function call(method, path, body?) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`)
    return value
  }
  try {
    for (let tries = 0; tries < 50 && !(await call('GET', '/status').catch(() => false)); tries++)
      await sleep(200)
    const { sessionId, capabilities } = await call('POST', '/session', { capabilities: {} })
    base += `/session/${sessionId}`
    await call('POST', '/window/rect', { width, height: height + 40 })
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => call('POST', '/url', { url }),
      evaluate: (expression) =>
        call('POST', '/execute/sync', { script: `return ${expression}`, args: [] }),
      async click(selector) {
        const element = await call('POST', '/element', { using: 'css selector', value: selector })
        await call('POST', `/element/${Object.values(element)[0]}/click`, {})
      },
      screenshot: async () => Buffer.from(await call('GET', '/screenshot'), 'base64'),
      close: () => call('DELETE', '').finally(stop),
    }
  } catch (error) {
    stop()
    throw error
  }
}
