export { scoreboard as default } from '../../locales/pt.js'
