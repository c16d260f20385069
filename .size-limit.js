// Weighs what a host ships: each entry is bundled from our build by Vite, for production and without
// React, and then gzipped. A kB is 1,000 bytes.
import { build } from 'vite'

async function budget(name, folder, limit, entry = 'embed') {
  const outDir = `${import.meta.dirname}/node_modules/.cache/size/${folder}/${entry}`
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      outDir,
      emptyOutDir: true,
      rolldownOptions: {
        input: `packages/${folder}/bench/${entry}.js`,
        external: [/^react(\/|$)/],
      },
    },
  })
  return { name, path: `${outDir}/assets/*`, limit, gzip: true }
}

const coach = await budget('/coach', 'react', '5.3 kB', 'addons/coach')
const worker = coach.path.replace('*', 'worker-*')

export default [
  await budget('createPosition and play', 'core', '8.9 kB'),
  await budget('<LinesBoard> with its CSS', 'react', '54 kB'),
  await budget('/sound', 'react', '2 kB', 'addons/sound'),
  await budget('/gamepad', 'react', '1.48 kB', 'addons/gamepad'),
  { ...coach, path: [coach.path, `!${worker}`] },
  { ...coach, name: "/coach's worker, which loads on first use", path: worker, limit: '137 kB' },
  await budget('/replay with its CSS and the grid', 'react', '27.2 kB', 'addons/replay'),
  await budget('/scoreboard with its CSS', 'react', '18.1 kB', 'addons/scoreboard'),
  {
    name: '<lines-board>',
    path: 'packages/element/dist/lines-element.js',
    limit: '67 kB',
    gzip: true,
  },
  {
    name: "<lines-game>'s first screen, in English",
    path: 'packages/element/dist/lines-game/{first,en}-*',
    limit: '174 kB',
    gzip: true,
  },
]
