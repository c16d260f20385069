import zh from '@lines/react/locales/zh'
import { offerLanguage } from '../board/offerLanguage.js'

offerLanguage('zh', zh)
