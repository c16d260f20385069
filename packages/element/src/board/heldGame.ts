import { checkOptions, presets, type PublicGame } from '@lines/core'
import type { LinesStore, LinesStoreOptions } from '@lines/react'
// eslint-disable-next-line no-restricted-imports -- `useLinesStore` without the hook: this store outlives its board
import { createStoreFor } from '../../../react/src/store/store.js'
// eslint-disable-next-line no-restricted-imports -- the board would throw where no host can catch it
import { flawIn } from '../../../react/src/controlled/flaw.js'
import { BadAttribute } from '../common/attributes.js'

/**
 * A host's `game`, if a board can show it.
 * @throws BadAttribute
 */
export function checkGiven(game: PublicGame): PublicGame {
  const flaw = flawIn(game)
  if (flaw) throw new BadAttribute('game', flaw, 'property')
  return game
}

/** An element's game. It lives as long as the element does, on the page or off it. */
export interface HeldGame {
  readonly store: LinesStore
  /** Whether these options save to the same place, and so can be followed. */
  canFollow: (options: LinesStoreOptions) => boolean
  /** Resumes the saved game that has these options, or deals one. The same options change nothing. */
  follow: (options: LinesStoreOptions) => void
}

/** Creates a store from valid options. It touches no storage until the first `follow`. */
export function holdGame(first: LinesStoreOptions): HeldGame {
  const latest = { current: first }
  const { store, savesAs, followOptions } = createStoreFor(first, latest)
  let hasStarted = false
  return {
    store,
    canFollow: (options) =>
      savesAs(options) && (!first.storageKey || options.storage === first.storage),
    follow(options) {
      const hasChanged = nameOf(options) !== nameOf(latest.current)
      latest.current = options
      if (!hasStarted) {
        hasStarted = true
        // Connecting deals or restores the game. Only a board that is drawn stays connected.
        const disconnect = store.connect()
        disconnect()
      }
      if (!hasChanged) return
      const { rules, seed, board } = options
      const checked = checkOptions({ rules, seed, board })
      if (checked.ok) followOptions(checked.options)
    },
  }
}

function nameOf({ rules, seed, board, storageKey, profile }: LinesStoreOptions): string {
  // With no rules a save of any rules resumes, so naming even the standard ones is a change.
  return JSON.stringify([
    rules ?? ((storageKey ?? profile) ? 'any' : presets.standard),
    seed,
    board,
  ])
}
