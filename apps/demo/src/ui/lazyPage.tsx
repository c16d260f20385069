import { lazy, type ComponentType, type ReactElement } from 'react'
import { pageWords, type LaterWords } from '../state/words.js'

/**
 * A page that loads on first use, with the pages' words and any `words` that its module exports.
 * React's `lazy` remembers a failure for good, but this tries again at the next address.
 */
export function lazyPage<Module extends object, Name extends keyof Module>(
  load: () => Promise<Module & { words?: LaterWords<unknown> }>,
  name: Name,
): Module[Name] & { preload: () => void } {
  async function loadWithWords(): Promise<ComponentType> {
    const [module] = await Promise.all([load(), pageWords.load()])
    await module.words?.load()
    return module[name] as ComponentType
  }

  function create(): ComponentType {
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
  const Page = (props: object): ReactElement => <Loaded {...props} />
  return Object.assign(Page as Module[Name] & object, { preload })
}
