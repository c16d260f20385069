// Joins the game's style sheets and the board's into one file, so that a host needs no support for @import.
import { writeFileSync } from 'node:fs'
import { fileURLToPath, URL } from 'node:url'
import { build } from 'esbuild'

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))

await build({
  entryPoints: [at('src/styles.css')],
  outfile: at('dist/styles.css'),
  bundle: true,
  conditions: ['@lines/source'],
})
// TypeScript checks imports that are made only for their side effects.
writeFileSync(at('dist/styles.d.ts'), 'export {}\n')
