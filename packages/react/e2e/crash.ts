import { setTimeout as sleep } from 'node:timers/promises'

/** A browser that keeps its storage on the disk, as a player's does, and can be ended and started again. */
function browserOnDisk({ playwright, launchOptions, baseURL }, folder) {
  let context
  return {
    /** Starts it, and returns a tab. */
    async start() {
      const options = { ...launchOptions, baseURL, locale: 'en-GB', serviceWorkers: 'block' }
      context = await playwright.chromium.launchPersistentContext(folder, options)
      return context.newPage()
    },
    /** Ends it in good order, which puts its local storage on the disk. */
    close: () => context.close(),
    /** Kills all its processes two seconds from now, so that none of them writes any more. */
    async kill() {
      const session = await context.browser().newBrowserCDPSession()
      const { processInfo } = await session.send('SystemInfo.getProcessInfo')
      const closed = context.waitForEvent('close')
      await sleep(2000)
      for (const { id } of processInfo)
        try {
          process.kill(id, 'SIGKILL')
        } catch (error) {
          // One that had nothing to do has ended by itself.
          if (error.code !== 'ESRCH') throw error
        }
      await closed
    },
  }
}

/** A fixture for `test.extend`, which leaves no browser running. */
export async function onDisk({ playwright, launchOptions, baseURL }, use, { outputDir }) {
  const browser = browserOnDisk({ playwright, launchOptions, baseURL }, outputDir)
  await use(browser)
  await browser.close()
}
