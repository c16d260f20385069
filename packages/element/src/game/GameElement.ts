import { LinesGame } from '@lines/game'
import { createProfile, type LinesProfile } from '@lines/react/profile'
import { createElement, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { createRoot, type Root } from 'react-dom/client'
import { observedOf, refuseLostObject } from '../common/attributes.js'
import { Base, createDrawing, emit } from '../common/drawing.js'
import { adoptEarlyProperties, keepProperties, reflectAttributes } from '../common/properties.js'
import type { LinesGameElement } from './api.js'
import { ATTRIBUTES, readProps } from './attributes.js'
import css from './element.css?inline'

/** The class behind `<lines-game>`. `LinesGameElement` describes it for hosts. */
export class GameElement extends Base {
  static readonly observedAttributes = observedOf(ATTRIBUTES, 'lang')
  static {
    reflectAttributes(this.prototype, ATTRIBUTES)
    keepProperties(this.prototype, ['profile', 'messages', 'hrefFor', 'startWorker'], (element) =>
      element.#drawing.updateSoon(),
    )
  }

  declare profile: LinesGameElement['profile']
  declare messages: LinesGameElement['messages']
  declare hrefFor: LinesGameElement['hrefFor']
  declare startWorker: LinesGameElement['startWorker']

  readonly #drawing = createDrawing(this, {
    css,
    content: () => this.#game(),
    render: (content, shadow) => {
      if (content) return flushSync(() => (this.#root ??= createRoot(shadow)).render(content))
      this.#root?.unmount()
      this.#root = undefined
    },
  })
  #root?: Root
  #keyed?: { key: string; profile: LinesProfile }

  constructor() {
    super()
    adoptEarlyProperties(this)
  }

  override focus(options?: FocusOptions): void {
    this.#drawing.focus(options)
  }

  connectedCallback(): void {
    this.#drawing.updateSoon()
  }

  disconnectedCallback(): void {
    this.#drawing.updateSoon()
  }

  adoptedCallback(): void {
    this.#drawing.erase()
  }

  attributeChangedCallback(): void {
    this.#drawing.updateSoon()
  }

  #game(): ReactElement {
    for (const name of ['profile', 'messages'] as const)
      if (!this[name]) refuseLostObject(this, name)
    const { storageKey, ...props } = readProps(this)
    return createElement(LinesGame, {
      ...props,
      profile: this.profile ?? this.#profileUnder(storageKey),
      messages: this.messages ?? undefined,
      hrefFor: this.hrefFor ?? undefined,
      startWorker: this.startWorker ?? undefined,
      onNavigate: (path, { replace }) => this.#navigate(path, replace),
      onEvent: (event) => emit(this, 'lines-event', event),
    })
  }

  /** The same profile for as long as the key stays, because another opens the game afresh. */
  #profileUnder(key: string | undefined): LinesProfile | undefined {
    if (!key) return undefined
    if (this.#keyed?.key !== key) this.#keyed = { key, profile: createProfile({ key }) }
    return this.#keyed.profile
  }

  #navigate(path: string, replace: boolean): void {
    const before = this.getAttribute('path')
    const isAllowed = emit(this, 'lines-navigate', { path, replace }, true)
    // A listener that has set a path has had the last word.
    if (isAllowed && this.getAttribute('path') === before) this.setAttribute('path', path)
  }
}
