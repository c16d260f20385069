import { expect, test } from 'vitest'
import { typeErrors } from 'lines-testing/compile'

test('a strict host may set any message to undefined', () => {
  expect(typeErrors(`${import.meta.dirname}/strictHost.ts`)).toEqual([])
}, 120_000)
