'use client'

export { replay as default } from '../../locales/de.js'
