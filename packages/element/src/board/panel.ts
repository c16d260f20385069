import { createElement, type ReactNode } from 'react'

/** All that can change what `panelOf` finds. Some frameworks write into a text node that is already there. */
export const PANEL_CHANGES: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['slot', 'class', 'style', 'hidden'],
}

// These show only what is put in them. An image or a custom element draws itself.
const WRAPPERS = 'div, p, span, section, article, aside, h1, h2, h3, h4, b, strong, code, output'

const STYLED = '[class], [style]'

/** Draws the children in the slot `game-over`, if there are any. While they are blank, there is no panel. */
export function panelOf(element: Element): (() => ReactNode) | undefined {
  const slotted = [...element.children].filter((child) => child.slot === 'game-over')
  if (!slotted.length) return undefined
  const panel = slotted.find((child) => !isBlank(child))
  // The board makes a card of a panel with no class or style, and it sees only the slot's.
  const looks = panel?.matches(STYLED) ? { className: 'lines-slot' } : {}
  return () => panel && createElement('slot', { name: 'game-over', ...looks })
}

function isBlank(element: Element): boolean {
  if (element.matches('[hidden]') || (element as HTMLElement).style?.display === 'none') return true
  if (!element.matches(WRAPPERS) || element.shadowRoot || element.textContent.trim()) return false
  // A style may give an empty child a picture.
  return [...element.children].every((child) => !child.matches(STYLED) && isBlank(child))
}
