export { scoreboard as default } from '../../locales/zh.js'
