import { join } from 'node:path'
import { expect, test } from 'vitest'
import { typeErrors } from 'lines-testing/compile'

test('a host written against the first release compiles', () => {
  expect(typeErrors(join(import.meta.dirname, 'host.ts'))).toEqual([])
})
