import { expect, test } from 'vitest'
import { typeErrors } from '../../../core/test/compile.js'

test('a host written against release 0.1.0 compiles', () => {
  expect(typeErrors(`${import.meta.dirname}/host.tsx`)).toEqual([])
})
