// Joins the game's style sheets and the board's into one file, so that a host needs no support for @import.
import { writeFileSync } from 'node:fs'
import { build } from 'esbuild'

await build({
  entryPoints: ['src/styles.css'],
  outfile: 'dist/styles.css',
  bundle: true,
  conditions: ['@lines/source'],
})
// TypeScript checks imports that are made only for their side effects.
writeFileSync('dist/styles.d.ts', 'export {}\n')
