'use client'

export { coach as default } from '../../locales/vi.js'
