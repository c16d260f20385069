import { defaultClientConditions, defaultServerConditions } from 'vite'
import { defaultExclude, defineConfig } from 'vitest/config'

const pure = ['packages/{core,coach,puzzles,game}/**/*.test.ts', 'packages/*/src/**/*.test.ts']

// Vitest reads each import through a getter, which slows a search by half. So in CI, which neither
// watches nor measures coverage, Node itself loads the packages that search.
const native = process.env.CI && {
  execArgv: ['--conditions=@lines/source', '--import=tsx'],
  server: { deps: { external: [/packages\/(core|coach|puzzles)\/src\/.*(?<!\.test)\.ts$/] } },
}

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
      // These tests mock no module and leave no global changed, so they can share their modules.
      { extends: true, test: { name: 'pure', include: pure, isolate: false, ...native } },
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{packages,apps,examples}/**/*.test.ts'],
          exclude: [...defaultExclude, ...pure],
        },
      },
      {
        extends: true,
        test: {
          name: 'jsdom',
          include: ['{packages,apps}/**/*.test.tsx'],
          environment: 'jsdom',
          // Each file still has a window and modules of its own, but a worker loads jsdom once.
          pool: 'vmForks',
          setupFiles: ['packages/react/test/setup.ts'],
        },
      },
    ],
  },
})
