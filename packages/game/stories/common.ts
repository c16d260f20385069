import { lookControls } from '../../react/stories/controls.js'

/** The controls of the props that `<LinesGame>` and its parts share. */
export const frameControls = {
  // The reader of types would spell out some hundreds of words.
  messages: { table: { type: { summary: 'LinesGameMessages' } } },
  ...lookControls,
  language: { control: 'select', options: ['en', 'de', 'es', 'fr', 'ja', 'pt', 'ru', 'vi', 'zh'] },
  startWorker: { control: false },
} as const

/** What a story's code imports. */
export const fromGame = { from: '@lines/game', styles: '@lines/game/styles.css' }

/** For a query of something whose code loads, or which the coach works out, on first use. */
export const patiently = { timeout: 30_000 }
