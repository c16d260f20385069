export { scoreboard as default } from '../../locales/vi.js'
