import fr from '@lines/react/locales/fr'
import { offerLanguage } from '../board/offerLanguage.js'

offerLanguage('fr', fr)
