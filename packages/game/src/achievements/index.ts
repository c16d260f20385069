export { AchievementsLink } from './AchievementsLink.js'
