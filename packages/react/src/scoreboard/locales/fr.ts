export { scoreboard as default } from '../../locales/fr.js'
