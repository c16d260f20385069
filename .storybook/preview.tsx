import '@lines/react/styles.css'
import type { Preview, StoryContext } from '@storybook/react-vite'
import { printExample, type Example } from '../packages/react/stories/print.js'
import { ControlErrors } from './ControlErrors.js'
import { ManualFrame, ManualPage } from './ManualPage.js'
import './preview.css'
import { mistakeIn, propsOf, unquoteDefaults } from './props.js'
import { theme } from './theme.js'

/** A story's code: its component with its args, and whatever its parameter `example` adds. */
function printStory(_rendered: string, context: StoryContext): string {
  const props = propsOf(context)
  const example = context.parameters.example as
    Partial<Example> | ((props: Example['props']) => Partial<Example>) | undefined
  return printExample({
    // The build minifies a function's own name.
    component: context.component?.displayName ?? '',
    props,
    ...(typeof example === 'function' ? example(props) : example),
  })
}

const preview: Preview = {
  globalTypes: {
    theme: {
      description: 'The board’s theme',
      toolbar: {
        icon: 'paintbrush',
        items: ['auto', 'light', 'dark', 'black', 'retro'],
        dynamicTitle: true,
      },
    },
    direction: {
      description: 'The page’s writing direction',
      toolbar: { icon: 'transfer', items: ['ltr', 'rtl'], dynamicTitle: true },
    },
  },
  initialGlobals: { theme: 'auto', direction: 'ltr' },
  argTypesEnhancers: [unquoteDefaults],
  decorators: [
    (Story, context) => {
      const props = propsOf(context)
      const values = JSON.stringify(context.args)
      return (
        <div
          className="page sb-unstyled"
          data-theme={props.theme ?? context.globals.theme}
          dir={context.globals.direction as string}
        >
          <ControlErrors
            values={values}
            edited={values !== JSON.stringify(context.initialArgs)}
            mistake={context.component && mistakeIn(props)}
          >
            <Story args={props} />
          </ControlErrors>
        </div>
      )
    },
  ],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true },
    docs: {
      theme,
      container: ManualFrame,
      page: ManualPage,
      codePanel: true,
      source: {
        type: 'dynamic',
        language: 'tsx',
        transform: printStory,
        dark: theme.base === 'dark',
      },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Install',
          'The whole game',
          ['LinesGame', 'LinesReview', 'LinesPuzzle', 'LinesEditor'],
          'The game',
          ['LinesBoard', 'Presets', 'Rules', 'Puzzles', 'States', 'Endings'],
          'On your page',
          ['Themes', 'Playground', 'Fitting in', 'A game on your server', 'Without React'],
          'Add-ons',
          ['Sound', 'Gamepad', 'Coach', 'Replay', 'Scoreboard'],
          'Build your own',
          [
            'Recipes',
            'LinesGrid',
            'LinesHud',
            'LinesStat',
            'LinesControls',
            'LinesButton',
            'LinesEnding',
            'LinesPanel',
            'LinesRules',
            'LinesNext',
            'LinesBall',
            'LinesTransport',
            'LinesScoreTable',
          ],
        ],
      },
    },
  },
}

export default preview
