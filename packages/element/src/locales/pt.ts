import pt from '@lines/react/locales/pt'
import { offerLanguage } from '../offerLanguage.js'

offerLanguage('pt', pt)
