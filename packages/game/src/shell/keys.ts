import { takeShortcut, type LinesStore } from '@lines/react'
import { useLayoutEffect } from 'react'
import { useGame, type GameSetting } from './context.js'
import { useLatest } from './useLatest.js'

/** Hears the keys that are pressed in the game, or anywhere if it is the whole page. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const { root, fullPage } = useGame()
  const latest = useLatest(onKey)
  // Before the paint, or a slow device would show a page that drops the first key.
  useLayoutEffect(() => {
    const target: GlobalEventHandlers = fullPage ? root.ownerDocument : root
    const listener = (event: KeyboardEvent): void => latest.current(event)
    target.addEventListener('keydown', listener)
    return () => target.removeEventListener('keydown', listener)
  }, [root, fullPage, latest])
}

/** Lets a board's keys for undo, redo and pause work from anywhere on its page. */
export function useShortcuts(store: LinesStore, allowed?: { undo: boolean }): void {
  const game = useGame()
  useKeys((event) => {
    const isOnBoard = game.root.querySelector('.lg-board:focus-within')
    if (takeShortcut(event, store, allowed) && isOnBoard) focusBoard(game)
  })
}

/** Moves the focus to the board, from a button that is about to go and would take it along. */
export function focusBoard({ root }: GameSetting): void {
  root.querySelector<HTMLElement>('.lg-board [tabindex="0"]')?.focus({ preventScroll: true })
}
