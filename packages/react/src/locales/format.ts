/** A word's forms, by `Intl`'s plural categories. `other` stands for any that is left out. */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }

/** How one language writes what is not a word. */
export interface Format {
  number: (value: number) => string
  /** A share from 0 to 1, as a whole percentage. */
  percent: (share: number) => string
  /** "a, b and c" */
  list: (items: string[]) => string
  /** A count, with the form of its noun that it takes. */
  some: (count: number, forms: Forms) => string
}

/** The formats of a language, all from `Intl`. */
export function formatOf(language: string): Format {
  const numbers = new Intl.NumberFormat(language)
  const plurals = new Intl.PluralRules(language)
  return {
    number: (value) => numbers.format(value),
    percent: (share) => share.toLocaleString(language, { style: 'percent' }),
    list: (items) => new Intl.ListFormat(language).format(items),
    some: (count, forms) =>
      `${numbers.format(count)} ${forms[plurals.select(count)] ?? forms.other}`,
  }
}
