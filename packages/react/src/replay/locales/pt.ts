'use client'

export { replay as default } from '../../locales/pt.js'
