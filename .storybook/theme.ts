import { create, getPreferredColorScheme } from 'storybook/theming'

/** The one theme of the sidebar and the docs pages. Like a board's `auto`, it follows the system. */
export const theme = create({ base: getPreferredColorScheme(), brandTitle: 'Lines' })
