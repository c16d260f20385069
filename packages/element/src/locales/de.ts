import de from '@lines/react/locales/de'
import { offerLanguage } from '../offerLanguage.js'

offerLanguage('de', de)
