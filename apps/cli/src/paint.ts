/** Whether to print in colour: on a terminal that has it, unless `NO_COLOR` is set. */
export const inColor = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'

/** Wraps text in a style, if colour is on. */
export function paint(style: string, text: string): string {
  return inColor ? `\x1b[${style}m${text}\x1b[0m` : text
}
