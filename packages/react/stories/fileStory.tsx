import type { LinesLooks } from '@lines/react'
import type { StoryObj } from '@storybook/react-vite'
import type { ComponentType } from 'react'

const sources = import.meta.glob<string>('./{examples,recipes}/*.tsx', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A story that runs one file, such as `recipes/Daily`, and shows that file as its code. */
export function fileStory(
  path: string,
  Component: ComponentType<LinesLooks>,
): StoryObj<LinesLooks> {
  const code = sources[`./${path}.tsx`]
  if (!code) throw new Error(`There is no file ${path}.tsx among the stories.`)
  return codeStory(code, Component)
}

/** A story that runs a component, and shows some code as its own. */
export function codeStory(
  code: string,
  Component: ComponentType<Pick<LinesLooks, 'theme'>>,
): StoryObj<LinesLooks> {
  return {
    render: ({ theme }) => <Component theme={theme} />,
    parameters: {
      controls: { disable: true },
      docs: { source: { code }, canvas: { sourceState: 'shown' } },
    },
  }
}
