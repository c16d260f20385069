import { expect, test } from 'vitest'
import { settingsIn } from './settings.js'

test('a damaged setting is left out, and costs no other', () => {
  expect(
    settingsIn({ theme: 'neon', speed: 0, sound: false, name: 7, language: 'vi', extra: 1 }),
  ).toEqual({ sound: false, language: 'vi' })
})
