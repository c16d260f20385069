import type { Move, PublicGame } from '@lines/core'
import { LinesBoard } from '@lines/react'
import type { LinesBoardProps, LinesStore, LinesStoreOptions } from '@lines/react'
import { render } from 'preact'
import { createElement, type ReactElement } from 'react'
import { BadAttribute, observedOf, refuseLostObject } from '../common/attributes.js'
import { Base, createDrawing, emit } from '../common/drawing.js'
import { adoptEarlyProperties, keepProperties, reflectAttributes } from '../common/properties.js'
import type { LinesBoardElement, LinesBoardEventMap } from './api.js'
import { ATTRIBUTES, readLooks, readOptions } from './attributes.js'
import css from './element.css?inline'
import { checkGiven, holdGame, type HeldGame } from './heldGame.js'
import { addLanguage, langOf, languageNews, overlay, rootsAround, wordsFor } from './language.js'
import './likeReact.js'
import { PANEL_CHANGES, panelOf } from './panel.js'

/** The class behind `<lines-board>`. `LinesBoardElement` describes it for hosts. */
export class BoardElement extends Base {
  static readonly observedAttributes = observedOf(ATTRIBUTES)
  static readonly addLanguage = addLanguage
  static {
    reflectAttributes(this.prototype, ATTRIBUTES)
    keepProperties(this.prototype, ['messages', 'storage', 'profile', 'allowTool'], (element) =>
      element.#drawing.updateSoon(),
    )
  }

  declare messages: LinesBoardElement['messages']
  declare storage: LinesBoardElement['storage']
  declare profile: LinesBoardElement['profile']
  declare allowTool: LinesBoardElement['allowTool']

  readonly #drawing = createDrawing(this, { css, render, content: () => this.#board() })
  readonly #surroundings = new MutationObserver(this.#drawing.updateSoon)
  #own?: HeldGame
  #given: PublicGame | null = null
  // A copy, so that the board takes even the same object for an answer.
  #answer?: PublicGame

  constructor() {
    super()
    adoptEarlyProperties(this)
  }

  get store(): LinesStore | null {
    if (this.#given) return null
    try {
      // A script that has just set an attribute expects that attribute's game.
      return this.#followOptions()
    } catch (error) {
      if (!(error instanceof BadAttribute)) throw error
      return this.#own?.store ?? null
    }
  }

  get game(): PublicGame | null {
    return this.#given
  }
  set game(game: PublicGame | null | undefined) {
    this.#given = game ?? null
    this.#answer = game ? { ...game } : undefined
    this.#drawing.updateSoon()
  }

  override focus(options?: FocusOptions): void {
    this.#drawing.focus(options)
  }

  connectedCallback(): void {
    this.#surroundings.observe(this, PANEL_CHANGES)
    for (const root of rootsAround(this))
      this.#surroundings.observe(root, { subtree: true, attributeFilter: ['lang'] })
    languageNews.addEventListener('change', this.#drawing.updateSoon)
    this.#drawing.updateSoon()
  }

  disconnectedCallback(): void {
    this.#surroundings.disconnect()
    languageNews.removeEventListener('change', this.#drawing.updateSoon)
    this.#drawing.updateSoon()
  }

  adoptedCallback(): void {
    this.#drawing.erase()
  }

  attributeChangedCallback(): void {
    this.#drawing.updateSoon()
  }

  #board(): ReactElement {
    const source = this.#answer
      ? { game: checkGiven(this.#answer) }
      : { store: this.#followOptions() }
    const { position } = source.game ?? source.store.getState().game
    const looks = readLooks(this, position.rules)
    const asPlayer = {
      onMove: (move: Move) => this.#emit('lines-move', { move, game: this.#given! }),
      onGiveUp: () => this.#emit('lines-giveup', { game: this.#given! }),
      allowTool: this.allowTool ?? undefined,
    }
    const words = wordsFor(this)
    return createElement(LinesBoard, {
      ...looks,
      // Nobody can tell whether an element has a listener, so a spectator's says `read-only`.
      ...(source.game ? { ...source, ...(!looks.readOnly && asPlayer) } : source),
      'aria-label': this.getAttribute('aria-label') ?? undefined,
      messages: overlay(words, this.messages),
      // A screen reader must not read English words in the voice of the page's language.
      lang: words || this.messages ? langOf(this) : 'en',
      onPlayback: (event) => this.#emit('lines-playback', event),
      onClear: (clear) => this.#emit('lines-clear', clear),
      onSettled: () => this.#emit('lines-settled', null),
      renderGameOver: panelOf(this),
    } as LinesBoardProps)
  }

  #followOptions(): LinesStore {
    for (const name of ['game', 'messages', 'storage', 'profile'] as const)
      if (!this[name]) refuseLostObject(this, name)
    const options: LinesStoreOptions = {
      ...readOptions(this),
      storage: this.storage ?? undefined,
      profile: this.profile ?? undefined,
      allowTool: this.allowTool ?? undefined,
      onTurn: (turn) => this.#emit('lines-turn', turn),
      onGameOver: (end) => this.#emit('lines-end', end),
      onError: (error) => this.#emit('lines-error', error),
    }
    if (!this.#own?.canFollow(options)) {
      this.#own = holdGame(options)
      // On a board of another size, the names in `hint` and `highlights` stand for other cells.
      this.#own.store.subscribe(({ game }, before) => {
        if (game.position.rules !== before.game.position.rules) this.#drawing.updateSoon()
      })
    }
    this.#own.follow(options)
    return this.#own.store
  }

  #emit<Type extends keyof LinesBoardEventMap>(
    type: Type,
    detail: LinesBoardEventMap[Type]['detail'],
  ): void {
    emit(this, type, detail)
  }
}
