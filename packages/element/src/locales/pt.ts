import pt from '@lines/react/locales/pt'
import { offerLanguage } from '../board/offerLanguage.js'

offerLanguage('pt', pt)
