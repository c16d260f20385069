import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const readDoc = (path) => readFileSync(join(import.meta.dirname, '../../..', path), 'utf8')

/** The code of each fenced block in one language. */
export const blocksOf = (path, language) =>
  [...readDoc(path).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(
    (match) => match[1],
  )
