'use client'

export { coach as default } from '../../locales/ja.js'
