'use client'

export { replay as default } from '../../locales/ru.js'
