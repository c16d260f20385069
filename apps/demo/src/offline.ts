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
      registration.waiting.postMessage({ type: 'SKIP_WAITING' })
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
