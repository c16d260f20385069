'use client'

export { coach as default } from '../../locales/fr.js'
