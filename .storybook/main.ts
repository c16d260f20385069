import type { StorybookConfig } from '@storybook/react-vite'
import { defaultClientConditions, mergeConfig } from 'vite'

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/*/stories/*.mdx', '../packages/*/stories/*.stories.tsx'],
  // The element's page runs the very script that a site would copy.
  staticDirs: ['../packages/element/dist'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  typescript: {
    // The default reader cannot follow props that extend others.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: [
        'packages/react/src/**/*.tsx',
        'packages/game/src/Lines*.tsx',
        'packages/react/stories/RuleFields.tsx',
      ],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ declarations }) =>
        !declarations?.length ||
        declarations.some(({ fileName }) => !fileName.includes('node_modules')),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, { resolve: { conditions: ['@lines/source', ...defaultClientConditions] } }),
}

export default config
