export { scoreboard as default } from '../../locales/ru.js'
