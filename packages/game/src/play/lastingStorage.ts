import type { Notice, Visit } from '../shell/visit.js'

// Not a setting, because it is about this browser and must not travel to another.
const ASKED_KEY = 'lines:asked-to-persist'

/**
 * Asks the browser, once ever, not to drop the site's data when it is short of room or the site is
 * unused. Most decide at once. If one asks the player, a notice says why for as long as it does.
 */
export async function askForLastingStorage({ notify, withdraw }: Visit): Promise<void> {
  const why: Notice = { text: (words) => words.whyLasting }
  const timer = setTimeout(() => notify(why), 500)
  try {
    if (localStorage.getItem(ASKED_KEY)) return
    localStorage.setItem(ASKED_KEY, '1')
    await navigator.storage.persist()
  } catch {
    // Only a secure page may ask, and a refusal changes nothing.
  } finally {
    clearTimeout(timer)
    withdraw(why)
  }
}
