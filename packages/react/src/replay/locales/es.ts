'use client'

export { replay as default } from '../../locales/es.js'
