// Not a setting, because it is about this browser and must not travel to another.
const ASKED_KEY = 'lines:asked-to-persist'

/**
 * Asks the browser, once ever, not to drop the site's data when it is short of room or the site is
 * unused. Most decide at once. If one asks the player, `onPrompt` can say why.
 */
export async function askForLastingStorage(onPrompt: () => void): Promise<void> {
  const timer = setTimeout(onPrompt, 500)
  try {
    if (localStorage.getItem(ASKED_KEY)) return
    localStorage.setItem(ASKED_KEY, '1')
    await navigator.storage.persist()
  } catch {
    // Only a secure page may ask, and a refusal changes nothing.
  } finally {
    clearTimeout(timer)
  }
}
