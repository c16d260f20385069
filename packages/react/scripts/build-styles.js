// Joins the style sheets into one file, so that a host needs no support for @import.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { URL } from 'node:url'

const at = (path) => new URL(path, import.meta.url)
const read = (name) => readFileSync(at(`../src/styles/${name}`), 'utf8')

for (const [name, source] of Object.entries({ styles: 'index', grid: 'grid-alone' }))
  writeFileSync(
    at(`../dist/${name}.css`),
    read(`${source}.css`).replace(/@import '(.+)';/g, (_, part) => read(part)),
  )
for (const addOn of ['replay', 'scoreboard'])
  copyFileSync(at(`../src/${addOn}/styles.css`), at(`../dist/${addOn}/styles.css`))
// TypeScript checks imports that are made only for their side effects.
writeFileSync(at('../dist/styles.d.ts'), 'export {}\n')
