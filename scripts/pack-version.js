// Run in a package's folder as it is packed: makes it load only beside siblings of its own version.
// `peerDependencies` cannot say so, for npm asks the registry for any peer that is missing or does
// not fit, optional or not, and the `@lines` names there are not ours.
//
// So each pack holds an empty module named after its version, and a file that imports a sibling
// also imports that module of the sibling's. Node or a bundler then names the one that it cannot
// find, and a bundle gains nothing. `--undo` takes those imports out of the clone's build again.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { argv } from 'node:process'

const SIBLING = /^(?:import|export) (?:.* from )?['"](@lines\/\w+)/gm
const ADDED = /^import '@lines\/\w+\/version\/.*\n/gm

const { version, exports } = JSON.parse(readFileSync('package.json', 'utf8'))
const undo = argv.includes('--undo')

if (!undo && exports?.['./version/*']) {
  rmSync('dist/version', { recursive: true, force: true })
  mkdirSync('dist/version')
  writeFileSync(`dist/version/${version}.js`, '')
}

for (const name of readdirSync('dist', { recursive: true })) {
  if (!name.endsWith('.js')) continue
  const found = readFileSync(`dist/${name}`, 'utf8')
  const built = found.replace(ADDED, '')
  const siblings = new Set(undo ? [] : Array.from(built.matchAll(SIBLING), (match) => match[1]))
  // They go last, because 'use client' must come first.
  const text = built + [...siblings].map((each) => `import '${each}/version/${version}'\n`).join('')
  if (text !== found) writeFileSync(`dist/${name}`, text)
}
