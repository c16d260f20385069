import {
  AnchorMdx,
  ArgTypes,
  Controls,
  Description,
  DocsContainer,
  DocsContext,
  DocsStory,
  Title,
  useOf,
  type DocsContainerProps,
} from '@storybook/addon-docs/blocks'
import { useContext, useEffect, useState, type PropsWithChildren, type ReactElement } from 'react'
import type { IndexEntry, StoryIndex } from 'storybook/internal/types'

/** A page of stories. With the parameter `propTable`, the table of props follows the first one. */
export function ManualPage(): ReactElement {
  const { preparedMeta } = useOf('meta', ['meta'])
  const [first, ...others] = useContext(DocsContext).componentStories()
  const hasControls = !first!.parameters.controls?.disable
  return (
    <>
      <Title />
      <Description of="meta" />
      <DocsStory of={first!.moduleExport} __primary />
      {preparedMeta.parameters.propTable && (hasControls ? <Controls /> : <ArgTypes />)}
      {others.map(({ id, moduleExport }) => (
        <DocsStory key={id} of={moduleExport} __forceInitialArgs />
      ))}
    </>
  )
}

/** What is around every docs page: the theme, and a link to the page that comes next. */
export function ManualFrame({
  children,
  ...props
}: PropsWithChildren<DocsContainerProps>): ReactElement {
  const [entries, setEntries] = useState<IndexEntry[]>([])
  useEffect(() => {
    // The index is in the sidebar's order.
    void fetch('./index.json')
      .then((response) => response.json() as Promise<StoryIndex>)
      .then((index) => setEntries(Object.values(index.entries)))
  }, [])
  const pages = entries.filter(({ type }) => type === 'docs')
  const shown = new URLSearchParams(location.search).get('id')
  const next = pages.find((_, index) => pages[index - 1]?.id === shown)
  return (
    <DocsContainer {...props}>
      {children}
      {next && (
        <p className="next-page">
          <AnchorMdx href={`?path=/docs/${next.id}`} target="_self">
            {`Next: ${next.title.split('/').at(-1)} →`}
          </AnchorMdx>
        </p>
      )}
    </DocsContainer>
  )
}
