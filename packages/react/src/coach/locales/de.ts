'use client'

export { coach as default } from '../../locales/de.js'
