import { transformSync } from 'esbuild'
import { expect, test } from 'vitest'
import { blocksOf } from './docs.js'

/** Runs code whose imports come from `modules`, with each `value // → expected` checked. Returns its exports. */
export function run(code, modules) {
  const checked = code.replace(/^(.+) \/\/ → (.+)$/gm, ';expect($1).toEqual($2)')
  const compiled = transformSync(checked, { loader: 'tsx', format: 'cjs', jsx: 'automatic' }).code
  const module = { exports: {} }
  new Function('require', 'module', 'expect', compiled)(
    (name) => modules[name] ?? expect.fail(`No module ${name}`),
    module,
    expect,
  )
  return module.exports
}

/** Makes a test of each `ts` example in a doc. */
export function testExamples(path, modules) {
  test.each(blocksOf(path, 'ts'))(`example %# of ${path} gives what it says`, (code) => {
    expect.hasAssertions()
    run(code, modules)
  })
}
