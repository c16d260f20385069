'use client'

export { replay as default } from '../../locales/zh.js'
