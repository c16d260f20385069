'use client'

export { replay as default } from '../../locales/allEnglish.js'
