/** The regular English plural. A name that looks plural already, or ends in no letter, stays as it is. */
export function plural(name: string): string {
  if (/[^aeiou]y$/i.test(name)) return `${name.slice(0, -1)}ies`
  if (/(ss|us|x|z|ch|sh|ato)$/i.test(name)) return `${name}es`
  return /(?!s)\p{Script=Latin}$/iu.test(name) ? `${name}s` : name
}
