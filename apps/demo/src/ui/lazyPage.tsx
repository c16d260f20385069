import { lazy, type ComponentType, type ReactElement } from 'react'
import { pageWords } from '../state/words.js'

/**
 * A page that loads on first use, with its words. React's `lazy` remembers a failure for good, but
 * this tries again at the next address.
 */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ((props: Props) => ReactElement) & { preload: () => void } {
  const loadWithWords = async (): Promise<ComponentType<Props>> =>
    (await Promise.all([load(), pageWords.load()]))[0]

  function create(): ComponentType<Props> {
    return lazy(async () => {
      try {
        return { default: await loadWithWords() }
      } catch (error) {
        addEventListener('hashchange', () => (Loaded = create()), { once: true, capture: true })
        throw error
      }
    })
  }
  let Loaded = create()
  // A failure here is met again, and shown, when the page is needed.
  const preload = (): void => void loadWithWords().catch(() => undefined)
  return Object.assign((props: Props) => <Loaded {...props} />, { preload })
}
