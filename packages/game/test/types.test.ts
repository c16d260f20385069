import { expect, test } from 'vitest'
import { typeErrors } from '../../core/test/compile.js'

test('a strict host may set any message to undefined', () => {
  expect(typeErrors(`${import.meta.dirname}/strictHost.ts`)).toEqual([])
}, 120_000)
