import { lazy, useState, type ComponentType, type ReactElement } from 'react'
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
  // `lazy` would wait a moment even for a page that is already here.
  let preloaded: ComponentType | undefined
  // A failure here is met again, and shown, when the page is needed.
  function preload(): void {
    loadWithWords().then(
      (page) => (preloaded = page),
      () => undefined,
    )
  }
  function Page(props: object): ReactElement {
    const [Ready] = useState(() => preloaded)
    return Ready ? <Ready {...props} /> : <Loaded {...props} />
  }
  return Object.assign(Page as Module[Name] & object, { preload })
}
