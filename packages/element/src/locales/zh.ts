import zh from '@lines/react/locales/zh'
import { offerLanguage } from '../offerLanguage.js'

offerLanguage('zh', zh)
