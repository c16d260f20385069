import { readdirSync, readFileSync } from 'node:fs'

const folder = new URL('golden/', import.meta.url)

/** The text of each record that a release wrote, by its file's name. */
export const goldenRecords = Object.fromEntries(
  readdirSync(folder)
    .filter((file) => file.endsWith('.txt'))
    .map((file) => [file.replace('.txt', ''), readFileSync(new URL(file, folder), 'utf8')]),
)
