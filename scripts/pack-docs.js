// Run in a package's folder as it is packed: copies the manual in, and points the README at that
// copy. A README cannot link to both places at once, so `--undo` puts it back for the clone.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { argv } from 'node:process'

const MANUAL = '../../docs'

// The recipes travel with the manual. Any other link that leaves it becomes a path to look up.
const STORIES = '../packages/react/stories'
const LINK_OUT = /\[([^\]]+)\]\(\.\.\/([^)#]+)[^)]*\)/g

const read = (path) => readFileSync(path, 'utf8')

function relink(from, to) {
  writeFileSync('README.md', read('README.md').replaceAll(`](${from}/`, `](${to}/`))
}

// Reading comes first, so that in any other folder this fails before it removes anything.
const pages = readdirSync(MANUAL).filter((name) => name.endsWith('.md'))
rmSync('docs', { recursive: true, force: true })

if (argv.includes('--undo')) relink('docs', MANUAL)
else {
  mkdirSync('docs')
  for (const folder of ['recipes', 'examples'])
    cpSync(`${MANUAL}/${STORIES}/${folder}`, `docs/${folder}`, { recursive: true })
  for (const page of pages) {
    const text = read(`${MANUAL}/${page}`)
      .replaceAll(`](${STORIES}/`, '](')
      .replace(LINK_OUT, '$1 (`$2` in the repository)')
    writeFileSync(`docs/${page}`, text)
  }
  relink(MANUAL, 'docs')
}
