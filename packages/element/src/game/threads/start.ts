const relays = new Map<string, string>()

/** Starts a worker from a file beside the script. */
export function startFrom(address: string): Worker {
  const { origin, href } = new URL(address, location.href)
  if (origin === location.origin) return new Worker(href, { type: 'module' })
  // A worker must be of the page's origin, but may import from another, such as a CDN's.
  const relay = new Blob([`import ${JSON.stringify(href)}`], { type: 'text/javascript' })
  if (!relays.has(href)) relays.set(href, URL.createObjectURL(relay))
  return new Worker(relays.get(href)!, { type: 'module' })
}
