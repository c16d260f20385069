// Browsers that can crash and a server that can fail, under real profiles. Every tab has a key of its
// own, which the stand-ins for `localStorage` and `indexedDB` turn into its device's storage.
import { setMaxListeners } from 'node:events'
import { mergeDocument } from '@lines/core/profile'
import { createProfile } from '@lines/react/profile'
import { vi } from 'vitest'

const copyOf = (value) => value && JSON.parse(JSON.stringify(value))
const realTurn = setImmediate

/** Lets all work that waits for no timer come to its end. */
export const settle = () => new Promise((resolve) => realTurn(resolve))

/** Puts the stand-ins in place. Call `vi.unstubAllGlobals` afterwards. */
export function createWorld() {
  const tabs = new Map()
  const page = new EventTarget()
  setMaxListeners(0, page)
  const split = (key) => [tabs.get(/^tab\d+/.exec(key)[0]), key.replace(/^tab\d+/, '')]
  const keys = () =>
    [...tabs].flatMap(([name, tab]) =>
      tab.device.local === 'denied' ? [] : [...tab.device.items.keys()].map((key) => name + key),
    )

  function reach(tab) {
    if (!tab || tab.device.local === 'denied') throw new DOMException('No.', 'SecurityError')
    return tab.device.items
  }
  vi.stubGlobal('window', page)
  vi.stubGlobal('localStorage', {
    get length() {
      return (this.listed = keys()).length
    },
    key(index) {
      return this.listed[index]
    },
    getItem: (full) => (([tab, key]) => reach(tab).get(key) ?? null)(split(full)),
    removeItem: (full) => (([tab, key]) => void reach(tab).delete(key))(split(full)),
    setItem(full, newValue) {
      const [tab, key] = split(full)
      if (tab?.device.local === 'full') throw new DOMException('Full.', 'QuotaExceededError')
      reach(tab).set(key, newValue)
      for (const other of tabs.values())
        if (other !== tab && other.device === tab.device)
          other.unheard.push({ key: other.key + key, newValue })
    },
  })
  vi.stubGlobal('IDBKeyRange', { lowerBound: (after) => ({ after }) })
  vi.stubGlobal('indexedDB', {
    open(name) {
      const [key] = /tab\d+/.exec(name)
      return answer({ close() {}, transaction: () => transactionOf(() => tabs.get(key)?.device) })
    },
  })

  let opened = 0
  return {
    createDevice() {
      // `local` and `database` are `fine`, `full` or `denied`.
      const device = { items: new Map(), rows: new Map(), local: 'fine', database: 'fine' }
      let onDisk = new Map()
      return Object.assign(device, {
        queue: Promise.resolve(),
        /** The browser writes local storage to the disk, as it does now and then. */
        flush: () => (onDisk = new Map(device.items)),
        crash() {
          for (const tab of tabs.values()) if (tab.device === device) tab.close()
          device.items = new Map(onDisk)
        },
        openTab(remote?) {
          const key = `tab${opened++}`
          const guard = (call) => (given) => (tabs.has(key) ? call(given) : new Promise(() => {}))
          const errors = []
          const profile = createProfile({
            key,
            remote: remote && {
              account: remote.account,
              pull: guard(remote.pull),
              push: guard(remote.push),
            },
            onError: (error) => errors.push(error),
          })
          const tab = { key, device, profile, errors, unheard: [], stops: [] }
          tabs.set(key, tab)
          return Object.assign(tab, {
            /** Delivers the `storage` events, which come late. */
            hear: () =>
              tab.unheard
                .splice(0)
                .forEach((change) =>
                  page.dispatchEvent(Object.assign(new Event('storage'), change)),
                ),
            /** Nothing that the tab still had in mind happens. */
            close() {
              tabs.delete(key)
              tab.stops.splice(0).forEach((stop) => stop())
            },
          })
        },
      })
    },
  }
}

function answer(result, after = Promise.resolve()) {
  const request = {}
  void after.then(() => {
    request.result = typeof result === 'function' ? result() : result
    request.onsuccess?.()
  })
  return request
}

/** As much of a transaction as a profile uses. It has the store to itself, and lands whole or not at all. */
function transactionOf(deviceNow) {
  const device = deviceNow()
  if (!device || device.database === 'denied') throw new DOMException('No.', 'UnknownError')
  const turn = device.queue
  const changes = new Map()
  let [isCleared, isAborted, asked] = [false, false, 0]
  const ask = (result) => (asked++, answer(result, turn))
  const sorted = () => [...device.rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row)
  const store = {
    get: (id) => ask(() => copyOf(changes.get(id) ?? device.rows.get(id))),
    getAll: ({ after }, count) =>
      ask(() =>
        copyOf(
          sorted()
            .filter(({ id }) => id > after)
            .slice(0, count),
        ),
      ),
    index: (name) => ({ getAll: () => ask(() => copyOf(sorted().filter((row) => name in row))) }),
    put: (row) => (asked++, changes.set(row.id, copyOf(row))),
    clear: () => (isCleared = true),
  }
  const transaction = { objectStore: () => store, abort: () => (isAborted = true) }
  device.queue = turn.then(async () => {
    for (let seen; seen !== (seen = asked);) for (let tick = 0; tick < 6; tick++) await null
    if (!deviceNow()) return
    if (isAborted || (changes.size && device.database === 'full')) {
      transaction.error = new DOMException('Full.', 'QuotaExceededError')
      return transaction.onabort()
    }
    if (isCleared) device.rows.clear()
    for (const [id, row] of changes) device.rows.set(id, row)
    transaction.oncomplete()
  })
  return transaction
}

/** A server for one account. It keeps the last write unless it `merges`, and reorders keys as a database may. */
export function createServer({ merges = false, pageSize = 3, account = 'one' } = {}) {
  const stored = new Map()
  let clock = 0
  const reorder = (document) => copyOf(Object.fromEntries(Object.entries(document).reverse()))
  const server = {
    account,
    requests: [],
    documents: () => [...stored.values()].map(({ document }) => document),
    async pull(cursor) {
      server.requests.push({ pull: cursor, at: performance.now() })
      const page = [...stored.values()]
        .filter(({ at }) => at > Number(cursor ?? 0))
        .slice(0, pageSize)
      return {
        documents: page.map(({ document }) => reorder(document)),
        cursor: String(page.at(-1)?.at ?? cursor ?? 0),
      }
    },
    async push(documents) {
      server.requests.push({ push: documents, at: performance.now() })
      for (const sent of copyOf(documents)) {
        const document = merges ? mergeDocument(stored.get(sent.id)?.document, sent) : sent
        stored.delete(sent.id)
        stored.set(sent.id, { document, at: ++clock })
      }
    },
  }
  return server
}
