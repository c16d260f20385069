'use client'

export { replay as default } from '../../locales/vi.js'
