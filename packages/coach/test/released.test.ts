import { join } from 'node:path'
import { expect, test } from 'vitest'
import { typeErrors } from '../../core/test/compile.js'

test('a host written against the first release compiles', () => {
  expect(typeErrors(join(import.meta.dirname, 'host.ts'))).toEqual([])
})
