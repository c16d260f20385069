import { defineConfig } from '@playwright/test'
import { launchOptions } from '../../../browser.config.js'

// These tests install from the package registry, and build whole sites.
export default defineConfig({
  globalSetup: './pack.ts',
  timeout: 400_000,
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions },
})
