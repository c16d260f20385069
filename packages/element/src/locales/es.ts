import es from '@lines/react/locales/es'
import { offerLanguage } from '../board/offerLanguage.js'

offerLanguage('es', es)
