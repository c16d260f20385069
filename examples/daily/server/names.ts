// Unicode counts the blank Braille cell and the null notehead as symbols.
const BLANKS = /[\s\u2800\u{1d159}]+/gu

/** What a reader sees of a name, in lower case. Names that give the same text are the same name. */
export function visibleName(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(BLANKS, ' ')
    .trim()
    .toLowerCase()
}
