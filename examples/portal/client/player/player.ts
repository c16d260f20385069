import { createProfile, type LinesProfile, type LinesRemote } from '@lines/react/profile'
import { useRouteLoaderData } from 'react-router'
import type { Account } from '../../server/accounts.js'
import { ask, Refused } from './api.js'

/** Whoever is playing in this tab. A guest has no account. */
export interface Player {
  account: Account | null
  profile: LinesProfile
}

const KEY = 'rainy-day'
// A channel does not hear itself, so this tab listens on a second one.
const [speaker, listener] = [new BroadcastChannel(KEY), new BroadcastChannel(KEY)]
let player: Player | undefined

/** Has every tab ask again who is signed in. */
export const tellAccountChange = (): void => speaker.postMessage(null)

/** Calls back when the cookie may have come to stand for someone else. */
export const onAccountChange = (hear: () => void): void =>
  listener.addEventListener('message', hear)

/** Opens what guests have played in this browser. */
export const openGuest = (): LinesProfile => createProfile({ key: KEY })

/** The player of this tab, once the site has loaded. */
export const currentPlayer = (): Player => player!

/** The same, for a component. */
export const usePlayer = (): Player => useRouteLoaderData<Player>('site')!

/** Asks who is signed in. Each change of account gets a new profile, so nothing carries over. */
export async function loadPlayer(signal: AbortSignal): Promise<Player> {
  const { account } = await ask<Pick<Player, 'account'>>('GET', 'session').catch((error) => {
    // Offline, whoever was playing plays on.
    if (player) return player
    throw error
  })
  // A later question has overtaken this one.
  signal.throwIfAborted()
  if (player && player.account?.id === account?.id) return player
  const profile = account ? createProfile({ key: KEY, remote: remoteOf(account) }) : openGuest()
  return (player = { account, profile })
}

function remoteOf({ id }: Account): LinesRemote {
  const path = `accounts/${id}/documents`
  function rethrow(error: unknown): never {
    const isStale = error instanceof Refused && [401, 403].includes(error.status)
    if (isStale) tellAccountChange()
    throw error
  }
  return {
    account: id,
    pull: (cursor = '0') => ask<Page>('GET', `${path}?after=${cursor}`).catch(rethrow),
    push: (documents) => ask<undefined>('POST', path, documents).catch(rethrow),
  }
}

type Page = Awaited<ReturnType<LinesRemote['pull']>>
