export { scoreboard as default } from '../../locales/de.js'
