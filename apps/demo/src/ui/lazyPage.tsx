import { lazy, type ComponentType, type ReactElement } from 'react'

/** Like React's `lazy`, which remembers a failure for good. This one tries again at the next address. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactElement {
  function create(): ComponentType<Props> {
    return lazy(async () => {
      try {
        return { default: await load() }
      } catch (error) {
        addEventListener('hashchange', () => (Loaded = create()), { once: true, capture: true })
        throw error
      }
    })
  }
  let Loaded = create()
  return (props) => <Loaded {...props} />
}
