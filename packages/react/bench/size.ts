// What a host ships if it bundles with esbuild, beside chessground: `pnpm -F react bench:size`.
// It is gzipped, without React, and a kB is 1,000 bytes.
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

const pieces = ['base', 'brown', 'cburnett'].map(
  (name) => `import '@lichess-org/chessground/assets/chessground.${name}.css'`,
)
const entries = {
  'chessground with its CSS': `export { Chessground } from '@lichess-org/chessground'\n${pieces.join('\n')}`,
  'the grid with the rules and grid.css': `export { createGame, pick } from '@lines/core'
    export { LinesGrid } from '@lines/react'
    import '@lines/react/grid.css'`,
  '<LinesBoard> with its CSS': `export { LinesBoard } from '@lines/react'
    import '@lines/react/styles.css'`,
}

async function weigh(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    define: { 'process.env.NODE_ENV': '"production"' },
    external: ['react', 'react/*'],
    ...{ bundle: true, minify: true, format: 'esm', outdir: '.', write: false },
  })
  return outputFiles.reduce((sum, file) => sum + gzipSync(file.contents).length, 0) / 1000
}

for (const [name, contents] of Object.entries(entries))
  console.log(`${name}: ${(await weigh(contents)).toFixed(2)} kB`)
