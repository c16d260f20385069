import ja from '@lines/react/locales/ja'
import { offerLanguage } from '../offerLanguage.js'

offerLanguage('ja', ja)
