import es from '@lines/react/locales/es'
import { offerLanguage } from '../offerLanguage.js'

offerLanguage('es', es)
