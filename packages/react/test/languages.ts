import * as de from '@lines/react/locales/de'
import * as es from '@lines/react/locales/es'
import * as fr from '@lines/react/locales/fr'
import * as ja from '@lines/react/locales/ja'
import * as pt from '@lines/react/locales/pt'
import * as ru from '@lines/react/locales/ru'
import * as vi from '@lines/react/locales/vi'
import * as zh from '@lines/react/locales/zh'

/** Each translation's tag, and all that its file exports. */
export const languages = Object.entries({ de, es, fr, ja, pt, ru, vi, zh })
