export { connectGamepad } from '@lines/react/gamepad'
