export { scoreboard as default } from '../../locales/es.js'
