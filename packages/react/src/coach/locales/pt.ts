'use client'

export { coach as default } from '../../locales/pt.js'
