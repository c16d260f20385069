import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export const readDoc = (path) => readFileSync(join(import.meta.dirname, '../..', path), 'utf8')

/** The code of each fenced block in one language. */
export const blocksOf = (path, language) =>
  [...readDoc(path).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(
    (match) => match[1],
  )

const proseOf = (file) => readFileSync(file, 'utf8').replace(/^```.*?^```/gms, '')

/** The anchors that GitHub gives a Markdown file's headings. */
const anchorsOf = (file) =>
  [...proseOf(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

/** The relative links of the Markdown file at an absolute path. */
export const linksIn = (file) =>
  [...proseOf(file).matchAll(/\]\((?!\w+:)([^)]+)\)/g)].map(([, link]) => link)

/** Those of them whose file or heading does not exist. */
export const deadLinksIn = (file) =>
  linksIn(file).filter((link) => {
    const [path, anchor] = link.split('#')
    const target = path ? join(dirname(file), path) : file
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))
  })
