import { withEnglish, type LinesMessages } from '../messages.js'
import { formatOf, type Format } from './format.js'

/** How English writes numbers, lists and plurals. */
export const format: Format = /* @__PURE__ */ formatOf('en')

const numbers = new Intl.NumberFormat('en')

/** The board's default words, with numbers grouped as English groups them. */
const en: Required<LinesMessages> = withEnglish({ number: (value) => numbers.format(value) })
export { en as default }
