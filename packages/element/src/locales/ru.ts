import ru from '@lines/react/locales/ru'
import { offerLanguage } from '../offerLanguage.js'

offerLanguage('ru', ru)
