/** A name that may be from a file: short, and with nothing that would steer the text around it. */
export function printable(name: string): string {
  return name.slice(0, 120).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
}
