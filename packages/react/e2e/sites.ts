// The real style sheets of four kinds of site, and a way to see all that one of them changes.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect } from '@playwright/test'
import { compile } from 'tailwindcss'

const read = (path) => readFileSync(createRequire(import.meta.url).resolve(path), 'utf8')

/** What Tailwind builds for a site that uses these classes. */
async function build(css, classes) {
  const loadModule = async (path, base) => ({ path, base, module: (await import(path)).default })
  return (await compile(read('tailwindcss/index.css') + css, { loadModule })).build(classes)
}

export const sheets = {
  Pico: read('@picocss/pico/css/pico.min.css'),
  daisyUI: await build('@plugin "daisyui" { themes: all; logs: false; }', ['btn', 'card']),
  Bootstrap: read('bootstrap/dist/css/bootstrap.min.css'),
  // Once more outside any layer, as older Tailwind and most other resets are.
  Tailwind: (await build('', ['flex'])) + read('tailwindcss/preflight.css'),
  '62.5%': 'html { font-size: 62.5% !important }',
}

/** What sites do for reduced motion. It also gives every property of every element a transition. */
export const noDurations = `*, ::before, ::after {
  animation-duration: 0.01ms !important; animation-delay: 0s !important; transition-duration: 0.01ms !important }`

/** Puts the page in a site's sheet, after our own so that it wins every tie, and in that site's `scheme`. */
export function wear(page, css, scheme) {
  return page.evaluate(
    ([css, scheme]) => {
      window.worn ??= document.body.appendChild(document.createElement('style'))
      // Pico enlarges all text in a wide window, and the board would rightly follow.
      window.worn.textContent = `${css} html:root { font-size: 100% } * { transition: none !important }`
      Object.assign(document.documentElement.dataset, { theme: scheme, bsTheme: scheme })
    },
    [css, scheme],
  )
}

/** Runs in the page. Where each element is within `root`, and how it is painted. */
function looksOf(root) {
  const always = 'opacity background-color background-image box-shadow'.split(' ')
  const ofText = `color font-family font-size font-weight text-transform text-decoration-line
    letter-spacing color-scheme`.split(/\s+/)
  const origin = root.getBoundingClientRect()
  const looks = {}
  const all = [root, ...(root.shadowRoot ?? root).querySelectorAll('*')]
  for (const [index, element] of all.entries()) {
    const { x, y, width, height } = element.getBoundingClientRect()
    if (width <= 1 || !element.checkVisibility({ opacityProperty: true })) continue
    const name = `${index} ${element.localName}.${[...element.classList].join('.')}`
    looks[`${name} box`] = [x - origin.x, y - origin.y, width, height].map(Math.round).join()
    const hasText = [...element.childNodes].some((node) => node.data?.trim())
    for (const part of ['', '::before', '::after']) {
      const style = getComputedStyle(element, part)
      if (part && style.content === 'none') continue
      const names = [...always, ...(hasText || element.matches('input, select') ? ofText : [])]
      if (element.matches('svg *')) names.push('fill', 'stroke')
      if (element.matches('input, select, progress')) names.push('appearance')
      if (element.matches('svg')) names.push('overflow-x')
      if (style.display === 'list-item') names.push('list-style-type')
      for (const side of ['top', 'right', 'bottom', 'left'])
        if (parseFloat(style[`border-${side}-width`])) names.push(`border-${side}`)
      for (const each of [...names, 'border-radius'])
        looks[`${name}${part} ${each}`] = style.getPropertyValue(each)
    }
  }
  return looks
}

/** Expects all of `root` to look under each site's sheet, light or dark, as it does on a bare page. */
export async function expectSameOnEverySite(page, root, schemes = ['light', 'dark']) {
  await wear(page, '', 'light')
  const bare = await root.evaluate(looksOf)
  expect(Object.keys(bare).length).toBeGreaterThan(50)
  const changes = []
  for (const [site, css] of Object.entries(sheets))
    for (const scheme of schemes) {
      await wear(page, css, scheme)
      const worn = await root.evaluate(looksOf)
      for (const key of Object.keys({ ...bare, ...worn }))
        if (worn[key] !== bare[key]) changes.push(`${site}: ${key}: ${bare[key]} → ${worn[key]}`)
    }
  await wear(page, '', 'light')
  expect.soft(changes).toEqual([])
}

/** Runs in the page. Forced colours draw `Canvas` behind all text, so text of that colour is a solid bar. */
function barsIn(root) {
  const probe = document.body.appendChild(document.createElement('i'))
  probe.style.color = 'Canvas'
  const canvas = getComputedStyle(probe).color
  probe.remove()
  return [...(root.shadowRoot ?? root).querySelectorAll('*')]
    .filter((element) => [...element.childNodes].some((node) => node.data?.trim()))
    .filter((element) => {
      const { color, forcedColorAdjust } = getComputedStyle(element)
      return color === canvas && forcedColorAdjust !== 'none'
    })
    .map((element) => element.textContent)
}

/** Expects no text in `root` to vanish in forced colours. */
export async function expectReadableInForcedColors(page, root) {
  await page.emulateMedia({ forcedColors: 'active' })
  expect.soft(await root.evaluate(barsIn)).toEqual([])
  await page.emulateMedia({ forcedColors: 'none' })
}
