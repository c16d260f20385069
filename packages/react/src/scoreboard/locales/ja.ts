export { scoreboard as default } from '../../locales/ja.js'
