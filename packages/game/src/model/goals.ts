/** Whether a goal is about the map's pieces, and not about balls. */
export function isPieces(what: string | undefined): what is 'marks' | 'stones' {
  return what === 'marks' || what === 'stones'
}
