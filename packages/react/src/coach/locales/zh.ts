'use client'

export { coach as default } from '../../locales/zh.js'
