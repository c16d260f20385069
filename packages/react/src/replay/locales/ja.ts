'use client'

export { replay as default } from '../../locales/ja.js'
