import de from '@lines/react/locales/de'
import { offerLanguage } from '../board/offerLanguage.js'

offerLanguage('de', de)
