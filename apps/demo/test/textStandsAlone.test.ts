import { fileURLToPath } from 'node:url'
import { RuleTester } from 'eslint'
import tseslint from 'typescript-eslint'
import { describe, it } from 'vitest'
import { textStandsAlone } from '../../../eslint.textStandsAlone.js'

Object.assign(RuleTester, { describe, it })

const tester = new RuleTester({
  languageOptions: {
    parser: tseslint.parser,
    parserOptions: {
      tsconfigRootDir: fileURLToPath(new URL('.', import.meta.url)),
      projectService: {
        allowDefaultProject: ['example.tsx'],
        defaultProject: '../../../tsconfig.base.json',
      },
    },
  },
})

const example = (jsx) => ({
  name: jsx,
  filename: 'example.tsx',
  code: `import { Fragment, type ReactNode } from 'react'
    declare const word: string, count: number, open: boolean, slot: ReactNode, words: string[]
    declare const grade: 'good' | 'blunder' | undefined
    export const example = ${jsx}`,
})

tester.run('text-stands-alone', textStandsAlone, {
  valid: [
    '<p>{word}</p>',
    '<p>\n  {/* why */}\n  {count}\n</p>',
    '<p><i /><span>{word}</span></p>',
    '<p title={word}><i />Fixed</p>',
    "<p><i />{' '}<i /></p>",
    '<p><i />{slot}{open && slot}</p>',
    '<p><i />{word && <b />}</p>',
    '<p><i />{words.map((each) => <b>{each}</b>)}</p>',
    '<Card><i />{word}</Card>',
  ].map(example),
  invalid: [
    ['<p><i />{word}</p>', 1],
    ['<p>{count} {word}</p>', 2],
    ['<p>{count}%</p>', 1],
    ['<p><i />{grade}</p>', 1],
    ['<p><i />{open && word}</p>', 1],
    ['<p><i />{count && <b />}</p>', 1],
    ['<p><i />{open ? <b /> : word}</p>', 1],
    ['<p><i />{words}</p>', 1],
    ['<><i />{word}</>', 1],
    ['<Fragment><i />{word}</Fragment>', 1],
  ].map(([jsx, errors]) => ({ ...example(jsx), errors })),
})
