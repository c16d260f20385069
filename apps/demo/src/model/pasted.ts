import { parseGame } from '@lines/core'
import { gamePath, parseRoute, problemOf, type Problem } from './routes.js'

// The fragment of a link, up to a space or to what closes a quotation or a bracket.
const LINK = /(?:#|%23)((?:\/|%2F)[\w%+=,./\\-]+)/i

/** The address that some pasted text leads to, or why it leads nowhere. */
export function addressIn(text: string): { address: string } | Problem {
  const read = parseGame(text)
  if (!read.ok && read.code === 'too-long') return problemOf(read)

  // Mail may have broken a link over quoted lines.
  const links = [text, text.replace(/[\r\n][>\s]*/g, '')].flatMap((each) => {
    const address = LINK.exec(each)?.[1]?.replace(/^\//, '')
    return address ? { address, route: parseRoute(address) } : []
  })
  for (const { address, route } of links) {
    const hasGame = 'game' in route || (route.view === 'play' && route.mode.from)
    // A link to some page does not outrank a game that stands beside it.
    if (hasGame || (route.view !== 'problem' && !read.ok && !/\bmoves ?[:=]/i.test(text)))
      return { address }
  }

  const problems = links.flatMap(({ route }) => (route.view === 'problem' ? route.problem : []))
  const ofLink = problems.find(({ reason }) => reason === 'badTarget' || reason === 'badRules')
  return ofLink ?? (read.ok ? { address: gamePath('game', read.game) } : problemOf(read))
}
