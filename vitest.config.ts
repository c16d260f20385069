import { defaultClientConditions, defaultServerConditions } from 'vite'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { conditions: ['@lines/source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['@lines/source', ...defaultServerConditions] } },
  test: {
    // Generous, because no test is about speed and a busy machine must not fail one.
    testTimeout: 60_000,
    // The default leaves one core idle, which doubles the time on a machine with two.
    maxWorkers: '100%',
    coverage: { include: ['{packages,apps}/*/src/**/*.{ts,tsx}'], reporter: ['text'] },
    projects: [
      { extends: true, test: { name: 'node', include: ['{packages,apps,examples}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'jsdom',
          include: ['{packages,apps}/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['packages/react/test/setup.ts'],
        },
      },
    ],
  },
})
