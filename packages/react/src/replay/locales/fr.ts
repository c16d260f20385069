'use client'

export { replay as default } from '../../locales/fr.js'
