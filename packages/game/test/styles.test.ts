import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const source = new URL('../src/', import.meta.url)
const sheets = readdirSync(source, { recursive: true }).filter((name) => /\/.*\.css$/.test(name))
const read = (name) => readFileSync(new URL(name, source), 'utf8').replace(/\/\*.*?\*\//gs, '')

/** Each selector of each rule, with any that it excludes taken out. */
function selectorsOf(css) {
  const heads = [...css.replace(/@keyframes[^@]*?\n\}/g, '').matchAll(/([^{};]+)\{/g)]
  return heads
    .map(([, head]) => head.trim().replace(/:not\([^()]*\)/g, ''))
    .filter((head) => !head.startsWith('@'))
    .flatMap((head) => head.split(/,(?![^()]*\))/))
}

test.each(sheets)(
  '%s is in the bundle, reaches nothing outside the game, and ignores the window',
  (name) => {
    const css = read(name)
    expect(read('styles.css')).toContain(`'./${name}'`)
    expect(selectorsOf(css).filter((selector) => !/\.(lg-|lines-game)/.test(selector))).toEqual([])
    expect(css).not.toMatch(/@keyframes (?!lg-)|position: fixed/)
    expect(css).not.toMatch(
      /@media[^{]*(width|height|orientation|aspect-ratio)|\d(vw|vh|vmin|vmax)\b/,
    )
  },
)
