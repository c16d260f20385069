import ru from '@lines/react/locales/ru'
import { offerLanguage } from '../board/offerLanguage.js'

offerLanguage('ru', ru)
