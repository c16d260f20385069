import { colors, type Color } from '@lines/core'
import { swatches } from './palette.js'

/**
 * The colours that the balls have in a game before its player paints any, which a host's styles may
 * have set. There are none if the host's pictures stand in for all the balls.
 */
export function usualColorsIn(root: HTMLElement): Record<Color, string> | undefined {
  const styleOf = (element: Element): CSSStyleDeclaration => getComputedStyle(element)
  if (colors.every((color) => styleOf(root).getPropertyValue(`--lines-${color}-image`).trim()))
    return undefined
  // The player's paints hide the host's colours, so they are lifted while those are read.
  const painted = colors.filter((color) => root.dataset.paints?.includes(color))
  const { cssText } = root.style
  for (const color of painted) root.style.removeProperty(`--lines-${color}`)
  const probe = root.appendChild(root.ownerDocument.createElement('i'))
  const entries = colors.map((color) => {
    // A mix is computed as `color(srgb …)`, however its colours were written.
    probe.style.color = `color-mix(in srgb, var(--lines-${color}, ${swatches[color]}) 100%, #000)`
    return [color, hexOf(styleOf(probe).color) ?? swatches[color]]
  })
  probe.remove()
  root.style.cssText = cssText
  return Object.fromEntries(entries) as Record<Color, string>
}

function hexOf(computed: string): string | undefined {
  const channels = /^color\(srgb (\S+) (\S+) ([^\s)]+)/.exec(computed)?.slice(1)
  const byteOf = (text: string): number => Math.round(255 * Math.min(1, Math.max(0, Number(text))))
  return channels && `#${channels.map((c) => byteOf(c).toString(16).padStart(2, '0')).join('')}`
}
