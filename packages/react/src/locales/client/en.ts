'use client'

export { default, format } from '../en.js'
