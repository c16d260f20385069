/** An expected failure: a stable `code` for programs, and a `message` fit to show a person. */
export interface Failure<Code extends string> {
  readonly ok: false
  readonly code: Code
  readonly message: string
}

/** Either the fields of `T`, or a failure. Check `ok` first. */
export type Result<T, Code extends string> = ({ readonly ok: true } & T) | Failure<Code>

/** Builds a failure. */
export function fail<Code extends string>(code: Code, message: string): Failure<Code> {
  return { ok: false, code, message }
}

/** Shows an untrusted value in a message: short, and with nothing that a terminal would obey. */
export function quote(value: unknown): string {
  if (typeof value !== 'string') return Object(value) === value ? 'an object' : String(value)
  return `"${value.slice(0, 40).replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '\ufffd')}${value[40] ? '…' : ''}"`
}
