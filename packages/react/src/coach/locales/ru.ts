'use client'

export { coach as default } from '../../locales/ru.js'
