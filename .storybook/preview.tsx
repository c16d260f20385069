import type { LinesTheme } from '@lines/react'
import '@lines/react/styles.css'
import type { Preview } from '@storybook/react-vite'
import './preview.css'

const preview: Preview = {
  globalTypes: {
    theme: {
      description: 'The board’s theme',
      toolbar: {
        icon: 'paintbrush',
        items: ['auto', 'light', 'dark', 'retro'],
        dynamicTitle: true,
      },
    },
    direction: {
      description: 'The page’s writing direction',
      toolbar: { icon: 'transfer', items: ['ltr', 'rtl'], dynamicTitle: true },
    },
  },
  initialGlobals: { theme: 'auto', direction: 'ltr' },
  decorators: [
    // A story's own theme, or its control, outranks the toolbar.
    (Story, { args, globals }) => {
      const theme = (args.theme ?? globals.theme) as LinesTheme
      return (
        <div className="page sb-unstyled" data-theme={theme} dir={globals.direction as string}>
          <Story args={{ ...args, theme }} />
        </div>
      )
    },
  ],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true },
    docs: { codePanel: true },
    options: {
      storySort: {
        order: [
          'Introduction',
          'LinesBoard',
          'Presets',
          'Rules',
          'Endings',
          'Themes',
          'Theming',
          'States',
          'Parts',
          'Recipes',
        ],
      },
    },
  },
}

export default preview
