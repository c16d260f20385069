import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { checkout, documented, run } from './install.js'

/** Packs every package once for the whole run, into a folder outside the checkout. */
export default function pack() {
  const root = mkdtempSync(join(tmpdir(), 'lines-hosts-'))
  process.env.LINES_HOSTS = root
  run(documented('pack-destination'), checkout)
  return () => rmSync(root, { recursive: true, maxRetries: 5 })
}
