const NUDGE_MS = 1500

/**
 * Keeps the site for use offline. When a new release has been stored, it calls back with what
 * changes to it. Until then the old one runs on, so an update never interrupts a game.
 */
export async function keepOffline(onUpdate: (update: () => void) => void): Promise<void> {
  const workers = navigator.serviceWorker
  const registration = await workers.register('./sw.js')
  const reload = (): void => location.reload()

  function offer(): void {
    if (!registration.waiting || !workers.controller) return
    onUpdate(() => {
      // Another tab may have updated since, and then a reload is enough.
      if (!registration.waiting) return reload()
      workers.addEventListener('controllerchange', reload)
      const ask = (): void => registration.waiting?.postMessage({ type: 'SKIP_WAITING' })
      ask()
      setInterval(() => (ask(), nudge()), NUDGE_MS)
    })
  }
  const followInstall = (): void => registration.installing?.addEventListener('statechange', offer)
  registration.addEventListener('updatefound', followInstall)
  followInstall()
  offer()

  // An installed app may stay open for weeks, and a browser looks for a release only as a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined)
  })
}

/**
 * If the old worker serves a file just as the new one is asked for, Chromium leaves the new one waiting
 * until the next navigation, so a hidden frame makes one. A reload could get the old page, and then
 * find its files gone.
 */
function nudge(): void {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: './sw.js' })
  frame.onload = () => frame.remove()
  document.body.append(frame)
}
