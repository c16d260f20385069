// Run after `changeset version`: gives the new version to the packs that a page or a test names.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'

const MANIFEST = 'packages/core/package.json'

const git = (...args) => execFileSync('git', args, { encoding: 'utf8' })

const before = `-${JSON.parse(git('show', `HEAD:${MANIFEST}`)).version}.tgz`
const after = `-${JSON.parse(readFileSync(MANIFEST, 'utf8')).version}.tgz`

for (const file of git('grep', '-lFe', before, '--', ':!CHANGELOG.md').trim().split('\n'))
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(before, after))
