import ja from '@lines/react/locales/ja'
import { offerLanguage } from '../board/offerLanguage.js'

offerLanguage('ja', ja)
