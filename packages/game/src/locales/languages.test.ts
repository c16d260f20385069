import { expect, test } from 'vitest'
import { chooseLanguage } from './languages.js'

test.each([
  ['auto', ['ko', 'vi-VN', 'en'], 'vi', 'vi-VN'],
  ['auto', ['ko'], 'en', 'en'],
  ['auto', ['pt-BR'], 'pt', 'pt-BR'],
  ['auto', ['en-US@posix'], 'en', 'en'],
  ['en', ['ru', 'en-GB'], 'en', 'en-GB'],
  ['zh', ['ru'], 'zh', 'zh'],
])('%s with %j is %s, with dates in %s', (setting, preferred, language, locale) => {
  expect(chooseLanguage(setting, preferred)).toEqual({ language, locale })
})
