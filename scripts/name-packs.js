// Run after `changeset version`: gives the new version to every pack that a page or a test names.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'

const PACK = /(lines-[a-z]+-)[0-9.]+[.]tgz/g

const { version } = JSON.parse(readFileSync('packages/core/package.json', 'utf8'))
const search = ['grep', '-lE', PACK.source, '--', ':!CHANGELOG.md']

for (const file of execFileSync('git', search, { encoding: 'utf8' }).trim().split('\n'))
  writeFileSync(file, readFileSync(file, 'utf8').replace(PACK, `$1${version}.tgz`))
