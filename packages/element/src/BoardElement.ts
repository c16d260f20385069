import type { Move, PublicGame } from '@lines/core'
import type { LinesStorage, LinesStore, LinesStoreOptions, LinesWords } from '@lines/react'
import type { LinesBoardElement, LinesBoardEventMap } from './api.js'
import {
  BadAttribute,
  OBSERVED_ATTRIBUTES,
  readLooks,
  readOptions,
  refuseLostObject,
} from './attributes.js'
import { drawBoard, drawNothing, drawProblem } from './draw.js'
import { checkGiven, holdGame, type HeldGame } from './game.js'
import { addLanguage, langOf, languageNews, overlay, rootsAround, wordsFor } from './language.js'
import { PANEL_CHANGES, panelOf } from './panel.js'
import { adoptEarlyProperties, reflectAttributes } from './properties.js'
import { adoptStyles } from './styles/adopt.js'

// A framework imports its scripts on the server too, where there are no elements.
const Base = globalThis.HTMLElement ?? Object

/** The class behind `<lines-board>`. `LinesBoardElement` describes it for hosts. */
export class BoardElement extends Base {
  static readonly observedAttributes = OBSERVED_ATTRIBUTES
  static readonly addLanguage = addLanguage
  static {
    reflectAttributes(this.prototype)
  }

  readonly #root = this.attachShadow({ mode: 'open' })
  readonly #surroundings = new MutationObserver(() => this.#updateSoon())
  #own?: HeldGame
  #given: PublicGame | null = null
  // A copy, so that the board takes even the same object for an answer.
  #answer?: PublicGame
  #messages: LinesWords | null = null
  #storage: LinesStorage | null = null
  #profile: LinesBoardElement['profile'] = null
  #allowTool: LinesBoardElement['allowTool'] = null
  #shownProblem?: string
  #isUpdateDue = false

  /** Waits for the running script, so that several changes are one, and a move is not a removal. */
  readonly #updateSoon = (): void => {
    if (this.#isUpdateDue) return
    this.#isUpdateDue = true
    queueMicrotask(() => {
      this.#isUpdateDue = false
      this.#update()
    })
  }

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
    this.#updateSoon()
  }

  get messages(): LinesWords | null {
    return this.#messages
  }
  set messages(messages: LinesWords | null | undefined) {
    this.#messages = messages ?? null
    this.#updateSoon()
  }

  get storage(): LinesStorage | null {
    return this.#storage
  }
  set storage(storage: LinesStorage | null | undefined) {
    this.#storage = storage ?? null
    this.#updateSoon()
  }

  get profile(): LinesBoardElement['profile'] {
    return this.#profile
  }
  set profile(profile: LinesBoardElement['profile'] | undefined) {
    this.#profile = profile ?? null
    this.#updateSoon()
  }

  get allowTool(): LinesBoardElement['allowTool'] {
    return this.#allowTool
  }
  set allowTool(allowTool: LinesBoardElement['allowTool'] | undefined) {
    this.#allowTool = allowTool ?? null
    this.#updateSoon()
  }

  connectedCallback(): void {
    this.#surroundings.observe(this, PANEL_CHANGES)
    for (const root of rootsAround(this))
      this.#surroundings.observe(root, { subtree: true, attributeFilter: ['lang'] })
    languageNews.addEventListener('change', this.#updateSoon)
    this.#updateSoon()
  }

  disconnectedCallback(): void {
    this.#surroundings.disconnect()
    languageNews.removeEventListener('change', this.#updateSoon)
    this.#updateSoon()
  }

  /** What was drawn belongs to the document that the element has left, so it is drawn afresh. */
  adoptedCallback(): void {
    drawNothing(this.#root)
  }

  attributeChangedCallback(): void {
    this.#updateSoon()
  }

  #update(): void {
    const view = this.ownerDocument.defaultView
    if (!this.isConnected || !view) return drawNothing(this.#root)
    adoptStyles(this.#root, view)
    try {
      this.#showBoard()
      this.#shownProblem = undefined
    } catch (error) {
      if (!(error instanceof BadAttribute)) throw error
      drawProblem(this.#root, error.message)
      if (error.message !== this.#shownProblem) this.#emit('lines-error', error.detail)
      this.#shownProblem = error.message
    }
  }

  #showBoard(): void {
    const source = this.#answer
      ? { game: checkGiven(this.#answer) }
      : { store: this.#followOptions() }
    const { position } = source.game ?? source.store.getState().game
    const looks = readLooks(this, position.rules)
    const asPlayer = {
      onMove: (move: Move) => this.#emit('lines-move', { move, game: this.#given! }),
      onGiveUp: () => this.#emit('lines-giveup', { game: this.#given! }),
      allowTool: this.#allowTool ?? undefined,
    }
    const words = wordsFor(this)
    drawBoard(this.#root, {
      ...looks,
      // Nobody can tell whether an element has a listener, so a spectator's says `read-only`.
      ...(source.game ? { ...source, ...(!looks.readOnly && asPlayer) } : source),
      'aria-label': this.getAttribute('aria-label') ?? undefined,
      messages: overlay(words, this.#messages),
      // A screen reader must not read English words in the voice of the page's language.
      lang: words || this.#messages ? langOf(this) : 'en',
      onPlayback: (event) => this.#emit('lines-playback', event),
      onClear: (clear) => this.#emit('lines-clear', clear),
      onSettled: () => this.#emit('lines-settled', null),
      renderGameOver: panelOf(this),
    })
  }

  #followOptions(): LinesStore {
    for (const name of ['game', 'messages', 'storage', 'profile'] as const)
      if (!this[name]) refuseLostObject(this, name)
    const options: LinesStoreOptions = {
      ...readOptions(this),
      storage: this.#storage ?? undefined,
      profile: this.#profile ?? undefined,
      allowTool: this.#allowTool ?? undefined,
      onTurn: (turn) => this.#emit('lines-turn', turn),
      onGameOver: (end) => this.#emit('lines-end', end),
      onError: (error) => this.#emit('lines-error', error),
    }
    if (!this.#own?.canFollow(options)) {
      this.#own = holdGame(options)
      // On a board of another size, the names in `hint` and `highlights` stand for other cells.
      this.#own.store.subscribe(({ game }, before) => {
        if (game.position.rules !== before.game.position.rules) this.#updateSoon()
      })
    }
    this.#own.follow(options)
    return this.#own.store
  }

  #emit<Type extends keyof LinesBoardEventMap>(
    type: Type,
    detail: LinesBoardEventMap[Type]['detail'],
  ): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }))
  }
}
