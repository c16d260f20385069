// The game's path is the part of the address after `#/`, which no server sees.
import type { LinesGameProps } from '@lines/game'
import { useSyncExternalStore } from 'react'

/** The props that join the game to the address. */
export function useAddress(): Pick<LinesGameProps, 'path' | 'onNavigate' | 'hrefFor'> {
  const path = useSyncExternalStore(followAddress, readPath)
  return { path, onNavigate, hrefFor }
}

function onNavigate(path: string, { replace }: { replace: boolean }): void {
  if (replace) location.replace(`#/${path}`)
  else location.assign(`#/${path}`)
}

function readPath(): string {
  return location.hash.replace(/^#\/*/, '')
}

/** A path's address. It drops any query, such as one that a chat has added. */
function hrefFor(path: string): string {
  return `${location.search && location.pathname}#/${path}`
}

function followAddress(onChange: () => void): () => void {
  addEventListener('hashchange', onChange)
  return () => removeEventListener('hashchange', onChange)
}
