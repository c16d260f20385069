import { fileURLToPath } from 'node:url'
import { RuleTester } from 'eslint'
import tseslint from 'typescript-eslint'
import { describe, it } from 'vitest'
import { browserFloor } from '../../../eslint.browserFloor.js'

Object.assign(RuleTester, { describe, it })

const tester = new RuleTester({
  languageOptions: {
    parser: tseslint.parser,
    parserOptions: {
      tsconfigRootDir: fileURLToPath(new URL('.', import.meta.url)),
      projectService: {
        allowDefaultProject: ['floor.ts'],
        defaultProject: '../../../packages/element/tsconfig.build.json',
      },
    },
  },
})

const example = (code, floor) => ({
  code: `export {}; ${code}`,
  filename: 'floor.ts',
  options: [floor],
})
const firefox = { firefox: 113 }
const safari = { safari: 16.2 }

tester.run('browser-floor', browserFloor, {
  valid: [
    example('[1].toReversed()', { firefox: 115 }),
    example('[1].findLast(Boolean)', firefox),
    example('({ toReversed() {} }).toReversed()', firefox),
    example('navigator.userActivation?.isActive', firefox),
    example('document.body.currentCSSZoom ?? 1', firefox),
    example('let segmenter: Intl.Segmenter', firefox),
  ],
  invalid: [
    ['[1].toReversed()', firefox, /^toReversed is not in firefox 113\. It came in 115\.$/],
    ['(list?: readonly number[]) => list?.toSorted()', firefox, /^toSorted/],
    ['new Int8Array().with(0, 1)', firefox, /^with/],
    ['new Intl.Segmenter()', firefox, /^Segmenter/],
    ['AbortSignal.any([])', firefox, /^any/],
    ['document.body.showPopover()', firefox, /^showPopover/],
    ['const { userActivation } = navigator', firefox, /^userActivation/],
    ['document.adoptedStyleSheets', safari, /^adoptedStyleSheets/],
    ['requestIdleCallback(() => {})', safari, /^requestIdleCallback/],
    ['new window.CompressionStream("gzip")', safari, /^CompressionStream/],
    ['/(?<=a)b/', safari, /^This syntax/],
    ['class A { static {} }', safari, /^This syntax/],
  ].map(([code, floor, message]) => ({ ...example(code, floor), errors: [{ message }] })),
})
