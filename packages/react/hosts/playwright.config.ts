import { defineConfig } from '@playwright/test'
import { launchOptions } from '../../../browser.config.js'

const sharingSites = ['hosts.spec.ts', 'coach.spec.ts', 'game.spec.ts']

// These tests install from the package registry, and build whole sites.
export default defineConfig({
  globalSetup: './pack.ts',
  timeout: 400_000,
  expect: { timeout: 20_000 },
  workers: 2,
  projects: [
    // A spec that uses `nextSite` or `viteSite` belongs here, where one worker builds each once.
    { name: 'sites', testMatch: sharingSites, workers: 1 },
    { name: 'installs', testIgnore: sharingSites },
  ],
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions },
})
