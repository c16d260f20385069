'use client'

import { withEnglish, type LinesMessages } from '../messages.js'

const numbers = new Intl.NumberFormat('en')

/** The board's default words, with numbers grouped as English groups them. */
const en: Required<LinesMessages> = withEnglish({ number: (value) => numbers.format(value) })
export { en as default }
