import { writeFileSync } from 'node:fs'
import { join, parse } from 'node:path'

/**
 * Writes a new file, named as `path` with the first number that is free, so that no earlier one is
 * overwritten: `game.txt` gives `game-1.txt`. Returns its name.
 */
export function writeNumbered(path: string, text: string, mode?: number): string {
  const { dir, name, ext } = parse(path)
  for (let number = 1; ; number++) {
    const numbered = join(dir, `${name}-${number}${ext}`)
    try {
      writeFileSync(numbered, text, { flag: 'wx', mode, flush: true })
      return numbered
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    }
  }
}
