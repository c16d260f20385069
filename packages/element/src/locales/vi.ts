import vi from '@lines/react/locales/vi'
import { offerLanguage } from '../board/offerLanguage.js'

offerLanguage('vi', vi)
