import { defineConfig } from '@playwright/test'
import { launchOptions } from './browser.config.js'

// These tests run against the build, so run `pnpm build` first.
export default defineConfig({
  timeout: 90_000,
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'dot',
  use: { launchOptions, locale: 'en-GB' },
  projects: [
    {
      name: 'demo',
      testDir: 'apps/demo/e2e',
      use: { baseURL: 'http://127.0.0.1:4181/games/lines/', serviceWorkers: 'block' },
    },
    { name: 'board', testDir: 'packages/react/e2e', use: { baseURL: 'http://127.0.0.1:4182/' } },
  ],
  webServer: [
    {
      command: 'vite preview apps/demo --base /games/lines/ --host 127.0.0.1 --port 4181',
      port: 4181,
      gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
    },
    { command: 'node packages/react/e2e/serve.js 4182', port: 4182 },
  ],
})
