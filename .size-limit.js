// Weighs what a host ships: each entry is bundled from our build by Vite, for production and without
// React, and then gzipped. A kB is 1,000 bytes.
import { build } from 'vite'

async function budget(name, folder, limit) {
  const outDir = `${import.meta.dirname}/node_modules/.cache/size/${folder}`
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      outDir,
      emptyOutDir: true,
      rolldownOptions: { input: `packages/${folder}/bench/embed.js`, external: [/^react(\/|$)/] },
    },
  })
  return { name, path: `${outDir}/assets/*`, limit, gzip: true }
}

export default [
  await budget('createPosition and play', 'core', '5 kB'),
  await budget('<LinesBoard> with its CSS', 'react', '27.07 kB'),
  {
    name: '<lines-board>',
    path: 'packages/element/dist/lines-element.js',
    limit: '40 kB',
    gzip: true,
  },
]
