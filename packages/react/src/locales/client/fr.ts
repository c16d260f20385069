'use client'

export { coach, default, format, replay, scoreboard } from '../fr.js'
