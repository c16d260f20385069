import vi from '@lines/react/locales/vi'
import { offerLanguage } from '../offerLanguage.js'

offerLanguage('vi', vi)
