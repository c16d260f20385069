import { defineConfig } from '@playwright/test'
import { launchOptions } from './browser.config.js'

// Set TEST_PORT to run the tests of two checkouts at once.
const demoPort = Number(process.env.TEST_PORT ?? 4181)
const boardPort = demoPort + 1

// These tests run against the build, so run `pnpm build` first.
export default defineConfig({
  // Generous, because no test is about speed and a busy machine must not fail one.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  // A test spends about a third of its time waiting for a frame or an animation.
  workers: '150%',
  forbidOnly: true,
  reporter: 'dot',
  use: { launchOptions, locale: 'en-GB' },
  projects: [
    {
      name: 'demo',
      testDir: 'apps/demo/e2e',
      use: { baseURL: `http://127.0.0.1:${demoPort}/games/lines/`, serviceWorkers: 'block' },
    },
    {
      name: 'board',
      testDir: 'packages/react/e2e',
      use: { baseURL: `http://127.0.0.1:${boardPort}/` },
    },
    {
      // The element's own tests, and those of the board's that Preact, a shadow root or the wrapper can break.
      name: 'element',
      testDir: 'packages',
      testMatch: '{element,react}/e2e/*.spec.ts',
      grep: /element.e2e|@element/,
      use: {
        baseURL: `http://127.0.0.1:${boardPort}/`,
        extraHTTPHeaders: { 'x-board': 'element' },
      },
    },
  ],
  webServer: [
    {
      command: `vite preview apps/demo --base /games/lines/ --host 127.0.0.1 --port ${demoPort}`,
      port: demoPort,
      gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
    },
    { command: `node packages/react/e2e/serve.js ${boardPort}`, port: boardPort },
  ],
})
