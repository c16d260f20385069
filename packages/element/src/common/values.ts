// Each reader takes an attribute's trimmed text, and throws an error that says what is wrong with it.

const LONGEST_QUOTE = 40

/** Reads one of a few words, in any letter case. */
export function readChoice<Choice extends string>(
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === text.toLowerCase())
  if (!choice) throw new RangeError(`${quote(text)} is not one of ${choices.join(', ')}.`)
  return choice
}

/** Reads `true` or `false`. As elsewhere in HTML, no value or the attribute's own name is true. */
export function readFlag(text: string, name: string): boolean {
  const isBare = ['', name, name.replace('-', '')].includes(text.toLowerCase())
  return isBare || readChoice(text, ['true', 'false']) === 'true'
}

/** Reads a number above 0. */
export function readSpeed(text: string): number {
  const speed = Number(text)
  if (Number.isFinite(speed) && speed > 0) return speed
  throw new RangeError(`${quote(text)} is not a number above 0, such as 1.5.`)
}

/** The words of a list, however they are parted. */
export function wordsOf(text: string): string[] {
  return text.match(/[^\s,:]+/g) ?? []
}

function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`
}
