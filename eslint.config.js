import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import tseslint from 'typescript-eslint'
import { browserFloor } from './eslint.browserFloor.js'
import { textStandsAlone } from './eslint.textStandsAlone.js'

const tests = [
  '**/*.test.*',
  '**/test/**',
  '**/e2e/**',
  '**/bench/**',
  '**/hosts/**',
  'packages/testing/**',
]
const outside = [
  'window',
  'document',
  'navigator',
  'localStorage',
  'process',
  'Buffer',
  'require',
  'fetch',
  'setTimeout',
  'performance',
  'crypto',
  'console',
  'globalThis',
]

/** Lets a folder import only the named modules and its own files. */
function onlyImports(folder, allowed) {
  const patterns = [
    {
      regex: `^(?!\\.|(${allowed.join('|')})$)`,
      message: `${folder} may import only: ${allowed.join(', ') || 'its own files'}.`,
    },
    {
      regex: '^(\\.\\./)+((packages|apps)/|(core|react|coach|puzzles|game|demo|cli)/(src|dist))',
      message: 'Use another package through its public exports.',
    },
  ]
  return {
    files: [`${folder}/src/**`],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  }
}

/** Holds some source to the oldest browsers that the README names, or to newer ones. */
function floor(files, newer) {
  const browsers = { chrome: 111, firefox: 113, safari: 16.2, ...newer }
  return { files: [files], ignores: tests, rules: { 'lines/browser-floor': ['error', browsers] } }
}

const documentedExports = {
  create: (context) => ({
    'ExportNamedDeclaration[declaration], ExportDefaultDeclaration'(node) {
      const comment = context.sourceCode.getCommentsBefore(node).at(-1)
      if (!comment?.value.startsWith('*'))
        context.report({ node, message: 'An export needs a doc comment.' })
    },
  }),
}

const lines = {
  rules: {
    'documented-exports': documentedExports,
    'text-stands-alone': textStandsAlone,
    'browser-floor': browserFloor,
  },
}

export default defineConfig(
  globalIgnores(['**/dist', '**/coverage', '**/test-results']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/e2e/**'],
    extends: [reactHooks.configs.flat.recommended],
  },
  // Indexing a board or a typed array by a cell that is known to be on it needs `!`.
  { rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { lines },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'lines/documented-exports': 'error',
    },
  },
  {
    files: ['{apps/demo,packages/game,packages/react}/src/**/*.tsx'],
    ignores: tests,
    rules: { 'lines/text-stands-alone': 'error' },
  },
  floor('packages/*/src/**/*.{ts,tsx}'),
  floor('packages/element/src/**/*.ts', { safari: 16.4 }),
  floor('packages/element/src/game/**/*.ts', { safari: 16.4, firefox: 121 }),
  floor('{apps/demo,packages/game}/src/**/*.{ts,tsx}', { firefox: 121 }),
  {
    files: ['examples/**/*.{ts,tsx}'],
    ignores: tests,
    plugins: { lines },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'lines/documented-exports': 'error',
    },
  },
  {
    files: ['examples/html/*.js'],
    languageOptions: {
      globals: { document: false, location: false, history: false, addEventListener: false },
    },
  },
  { files: tests, rules: { '@typescript-eslint/no-explicit-any': 'off' } },

  // Imports point one way: apps → game → react, coach, puzzles → core.
  onlyImports('packages/core', []),
  onlyImports('packages/coach', ['@lines/core(/kernel)?']),
  onlyImports('packages/puzzles', ['@lines/core(/kernel)?']),
  onlyImports('apps/cli', [
    '@lines/core(/kernel)?',
    '@lines/coach',
    'node:.*',
    'env-paths',
    'proper-lockfile',
    'signal-exit',
    'wrap-ansi',
  ]),
  onlyImports('packages/react', [
    '@lines/core(/kernel|/profile)?',
    'react',
    'zustand(/vanilla)?',
    'framer-motion/dom',
  ]),
  // An optional peer, so nothing else in the package may need it.
  {
    ...onlyImports('packages/react', [
      '@lines/core(/kernel)?',
      '@lines/coach(/worker)?',
      '#coach-thread',
      'react',
      'zustand/vanilla',
    ]),
    files: ['packages/react/src/coach/**'],
  },
  {
    ...onlyImports('packages/react', ['@lines/core', 'react', 'zustand(/vanilla)?', 'valibot']),
    files: ['packages/react/src/scoreboard/**'],
  },
  onlyImports('packages/element', [
    '@lines/(core|game)',
    '@lines/react(/locales/.*|/profile|/gamepad)?',
    '@lines/(coach|puzzles)/worker.*',
    'react(-dom(/client)?)?',
    'preact',
  ]),
  onlyImports('packages/game', [
    '@lines/(core|react|coach|puzzles)(/.*)?',
    'react',
    'zustand(/vanilla)?',
    'framer-motion/dom/mini',
    '#puzzle-thread',
  ]),
  onlyImports('apps/demo', [
    '@lines/(game|react|coach/worker|puzzles/worker).*',
    'react',
    'react-dom/client',
  ]),
  {
    // The game is a guest on its page, and has only its own box.
    files: ['packages/game/src/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        'location',
        'history',
        'window',
        'scrollTo',
        'addEventListener',
      ],
      'no-restricted-properties': [
        'error',
        ...['title', 'documentElement', 'body', 'querySelector'].map((property) => ({
          object: 'document',
          property,
        })),
      ],
    },
  },
  {
    files: ['packages/{core,coach,puzzles}/src/**'],
    ignores: tests,
    rules: { 'no-restricted-globals': ['error', ...outside] },
  },
)
