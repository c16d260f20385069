/** FNV-1a, in 64 bits. */
export function hash(text: string): string {
  let sum = 0xcbf29ce484222325n
  for (const character of text)
    sum = BigInt.asUintN(64, (sum ^ BigInt(character.codePointAt(0)!)) * 0x100000001b3n)
  return sum.toString(36)
}
