import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { launchOptions } from '../browser.config.js'

// Runs every story as a test in Chromium: it renders, its play function passes, and axe finds nothing.
export default defineConfig({
  plugins: [storybookTest({ configDir: import.meta.dirname })],
  // Found late, these would reload the page in the middle of a test.
  optimizeDeps: {
    include: ['@lines/react > zustand/vanilla', '@lines/react > framer-motion/dom/mini'],
  },
  test: {
    testTimeout: 60_000,
    fileParallelism: false,
    browser: {
      enabled: true,
      headless: true,
      provider: playwright({ launchOptions }),
      instances: [{ browser: 'chromium' }],
    },
  },
})
