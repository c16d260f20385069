'use client'

export { coach as default } from '../../locales/es.js'
