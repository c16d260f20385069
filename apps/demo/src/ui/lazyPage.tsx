import { lazy, type ComponentType, type ReactElement } from 'react'
import { pageWords } from '../state/words.js'

/**
 * A page that loads on first use, with its words. React's `lazy` remembers a failure for good, but
 * this tries again at the next address.
 */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactElement {
  function create(): ComponentType<Props> {
    return lazy(async () => {
      try {
        const [page] = await Promise.all([load(), pageWords.load()])
        return { default: page }
      } catch (error) {
        addEventListener('hashchange', () => (Loaded = create()), { once: true, capture: true })
        throw error
      }
    })
  }
  let Loaded = create()
  return (props) => <Loaded {...props} />
}
