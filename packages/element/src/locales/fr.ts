import fr from '@lines/react/locales/fr'
import { offerLanguage } from '../offerLanguage.js'

offerLanguage('fr', fr)
