import { createElement, type ReactElement } from 'react'
import { adoptStyles } from './adoptStyles.js'
import type { LinesAttributeError } from './api.js'
import { BadAttribute } from './attributes.js'

/** What an element shows, and how. */
export interface Picture {
  css: string
  /** What to show now. If it throws a `BadAttribute`, that is shown and reported in its place. */
  content: () => ReactElement
  /** Puts content in the shadow root at once, or with `null` unmounts it, which stops its timers and listeners. */
  render: (content: ReactElement | null, root: ShadowRoot) => void
}

/** Keeps an element's shadow root up to date. */
export interface Drawing {
  /** Draws once the running script ends, so that several changes are one, and a move is not a removal. */
  updateSoon: () => void
  /** Passes the focus on to what is drawn, even in the script that has just added the element. */
  focus: (options?: FocusOptions) => void
  /** Unmounts what is drawn, as when it belongs to a document that the element has left. */
  erase: () => void
}

/** `HTMLElement`. A framework imports its scripts on the server too, where there are no elements. */
export const Base = globalThis.HTMLElement ?? Object

/** Defines a tag, unless it is taken, as when a page loads the script twice, or this is a server. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element)
}

/** Sends an event that bubbles, out of shadow roots too. It gives `false` if a listener cancelled it. */
export function emit(element: Element, type: string, detail: unknown, cancelable = false): boolean {
  const init = { detail, cancelable, bubbles: true, composed: true }
  return element.dispatchEvent(new CustomEvent(type, init))
}

/** Gives an element a shadow root, in which a picture is drawn while the element is on a page. */
export function createDrawing(element: HTMLElement, { css, content, render }: Picture): Drawing {
  const root = element.attachShadow({ mode: 'open' })
  let shownProblem: string | undefined
  let isDue = false

  const erase = (): void => render(null, root)

  function showProblem({ attribute, message: cause }: BadAttribute): void {
    const message = `<${element.localName}> ${cause}`
    const props = { className: 'lines-theme lines-problem', role: 'alert', lang: 'en', dir: 'ltr' }
    render(createElement('div', { ...props, 'data-theme': 'auto' }, message), root)
    const detail: LinesAttributeError = { code: 'bad-attribute', attribute, message }
    if (message !== shownProblem) emit(element, 'lines-error', detail)
    shownProblem = message
  }

  function flush(): void {
    if (!isDue) return
    isDue = false
    const view = element.ownerDocument.defaultView
    if (!element.isConnected || !view) return erase()
    adoptStyles(root, view, css)
    try {
      render(content(), root)
      shownProblem = undefined
    } catch (error) {
      if (!(error instanceof BadAttribute)) throw error
      showProblem(error)
    }
  }

  function updateSoon(): void {
    if (!isDue) queueMicrotask(flush)
    isDue = true
  }

  function focus(options?: FocusOptions): void {
    flush()
    root.querySelector('div')?.focus(options)
  }
  return { updateSoon, focus, erase }
}
