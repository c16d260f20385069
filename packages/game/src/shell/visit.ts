import type { Game, GameOptions } from '@lines/core'
import type { LinesProfile, LinesProfileError } from '@lines/react/profile'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Words } from '../locales/en.js'
import type { Language } from '../locales/languages.js'
import { defaults, settingsIn, type Settings } from '../model/settings.js'

/** Something that has happened in the game. A `mode` is a mode's name, such as `daily`, or a stage's path. */
export type LinesGameEvent =
  /** The first move of a game. */
  | { readonly type: 'start'; readonly mode: string; readonly game: Game }
  /** A game has ended. After an undo it may end again. */
  | { readonly type: 'end'; readonly mode: string; readonly game: Game }
  /** A puzzle is solved for the first time. `puzzle` is what follows `puzzle/` in its path. */
  | { readonly type: 'solved'; readonly puzzle: string; readonly unaided: boolean }
  | { readonly type: 'achievement'; readonly id: string }
  /** Another page is open, or the language has changed. */
  | { readonly type: 'title'; readonly title: string; readonly language: Language }

/** Something to tell the player without stopping the game. */
export interface Notice {
  text: (words: Words) => string
  /** The cause, as the engine words it. */
  detail?: string
  /** Text for the player to copy. */
  copy?: string
  /** Whether it goes by itself. */
  brief?: boolean
}

/** The props by which a host hears of things, and starts workers. */
export interface Host {
  fullPage?: boolean
  onEvent?: ((event: LinesGameEvent) => void) | undefined
  onSolved?: ((solved: { game: Game; unaided: boolean }) => void) | undefined
  onChange?: ((options: GameOptions) => void) | undefined
  startWorker?: ((script: 'coach' | 'puzzles') => Worker | Promise<Worker>) | undefined
}

/** All that lasts for as long as one game is on a page with one profile. */
export interface Visit {
  id: number
  profile: LinesProfile
  /** The notice on screen, and the line about new achievements. */
  told: StoreApi<{ notice?: Notice; news?: Notice['text'] }>
  /** Shows a notice in place of the last one, or none. */
  notify: (notice?: Notice) => void
  /** Takes a notice away, unless another has taken its place. */
  withdraw: (notice: Notice) => void
  /** Whether something has failed to be saved, so that a reload could lose it. */
  hasUnsavedWork: () => boolean
  settings: () => Settings
  changeSettings: (changes: Partial<Settings>) => void
  /** The host's latest props. */
  host: () => Host
  setHost: (host: Host) => void
  emit: (event: LinesGameEvent) => void
  /** Says that something may have been earned: by a game's last turn, or else by anything. */
  progress: (game?: Game) => void
  onProgress: (listener: (game?: Game) => void) => () => void
  /** A feature's own state, which `create` makes on first use. If it has a `close`, that is called as the game leaves the page. */
  once: <State extends object>(create: (visit: Visit) => State) => State
  /** Follows the profile, until the function that it returns is called. */
  connect: () => () => void
}

/** Creates a visit. It touches nothing until it is connected. */
export function createVisit(profile: LinesProfile): Visit {
  const told = createStore<{ notice?: Notice; news?: Notice['text'] }>(() => ({}))
  const notify = (notice?: Notice): void => told.setState({ notice })
  const states = new Map<unknown, { close?: () => void }>()
  const troubles = new Set<LinesProfileError['code']>()
  const progressListeners = new Set<(game?: Game) => void>()
  let host: Host = {}

  // Each kind is told once a visit, not at every move.
  function tellOf({ error }: { error?: LinesProfileError }): void {
    if (!error || troubles.has(error.code)) return
    const { code } = error
    troubles.add(code)
    // Where nothing at all may be stored, the database needs no notice of its own.
    if (code !== 'database-unavailable' || !troubles.has('storage-denied'))
      notify({ text: (words) => words.notices[code] })
  }

  const visit: Visit = {
    ...{ id: Math.random(), profile, told, notify },
    withdraw(notice) {
      if (told.getState().notice === notice) notify()
    },
    hasUnsavedWork: () => troubles.has('storage-denied') || troubles.has('storage-full'),
    settings: () => ({ ...defaults, ...settingsIn(profile.getState().settings) }),
    changeSettings(changes) {
      for (const [name, value] of Object.entries(changes)) profile.set(name, value)
    },
    host: () => host,
    setHost: (latest) => void (host = latest),
    // Apart from what caused it, so that an error in the host's code cannot stop a move half way.
    emit: (event) => queueMicrotask(() => host.onEvent?.(event)),
    progress: (game) => progressListeners.forEach((listener) => listener(game)),
    onProgress(listener) {
      progressListeners.add(listener)
      return () => void progressListeners.delete(listener)
    },
    once(create) {
      if (!states.has(create)) states.set(create, create(visit))
      return states.get(create) as ReturnType<typeof create>
    },
    connect() {
      tellOf(profile.getState())
      const stops = [profile.subscribe(tellOf), profile.connect()]
      return () => {
        for (const stop of stops) stop()
        for (const state of states.values()) state.close?.()
      }
    },
  }
  return visit
}
