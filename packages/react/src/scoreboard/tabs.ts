/** A line to the site's other tabs. */
export interface Tabs {
  /** Tells them that storage has changed. */
  tell: () => void
  close: () => void
}

/** Calls `sync` whenever another tab may have changed the scores, or storage may be back. */
export function followTabs(channelName: string, outboxPrefix: string, sync: () => unknown): Tabs {
  const channel = new BroadcastChannel(channelName)
  const listening = new AbortController()
  const { signal } = listening
  channel.onmessage = sync
  addEventListener('storage', ({ key }) => key?.startsWith(outboxPrefix) && sync(), { signal })
  addEventListener('online', sync, { signal })
  // A page that was in the background may have missed messages, or lost its database.
  document.addEventListener('visibilitychange', () => document.hidden || sync(), { signal })
  return {
    tell: () => channel.postMessage('changed'),
    close() {
      listening.abort()
      channel.close()
    },
  }
}
