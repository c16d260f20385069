import fc from 'fast-check'
import * as jsx from 'react/jsx-runtime'
import { expect, test } from 'vitest'
import { run } from 'lines-testing/examples'
import { printExample } from './print.js'

const modules = {
  '@lines/react': { LinesBoard: 'board' },
  '@lines/react/styles.css': {},
  'react/jsx-runtime': jsx,
}

test('whatever is typed into a control, the printed code passes that value', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a "\'\\\n\t{}<$`é😀', '&amp;') })
  const value = fc.oneof(
    text,
    fc.boolean(),
    fc.integer(),
    fc.array(text),
    fc.record({ 'a-b': text }),
  )
  fc.assert(
    fc.property(value, (seed) => {
      const { Example } = run(printExample({ component: 'LinesBoard', props: { seed } }), modules)
      expect(Example().props).toEqual({ seed })
    }),
    { seed: 1, numRuns: 150 },
  )
})

test('spies and unset props are left out, and an expression stands for its value', () => {
  const code = printExample({
    component: 'LinesBoard',
    props: { onTurn() {}, seed: undefined, messages: { level() {} } },
    expressions: { messages: 'ru' },
  })
  expect(code).toContain('<LinesBoard messages={ru} />')
})
