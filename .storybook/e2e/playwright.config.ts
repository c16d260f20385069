import { defineConfig } from '@playwright/test'
import { launchOptions } from '../../browser.config.js'

const port = Number(process.env.TEST_PORT ?? 4191)

// These tests run against the built Storybook, which `pnpm test:stories` makes first.
export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'dot',
  use: { launchOptions, locale: 'en-GB', baseURL: `http://127.0.0.1:${port}/` },
  webServer: {
    command: `vite preview --outDir .storybook/dist --host 127.0.0.1 --port ${port}`,
    cwd: '../..',
    port,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
  },
})
