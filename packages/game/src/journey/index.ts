export { NextStage } from './NextStage.js'
