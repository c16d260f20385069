'use client'

export { coach, default, format, replay, scoreboard } from '../ru.js'
