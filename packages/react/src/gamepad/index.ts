export { connectGamepad } from './connect.js'
