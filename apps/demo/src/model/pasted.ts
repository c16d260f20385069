import { encodeGame, parseGame } from '@lines/core'
import { gamePath, parseRoute, problemOf, type Problem } from './routes.js'

// The fragment of a link, up to a space or to what closes a quotation or a bracket.
const LINK = /(?:#|%23)((?:\/|%2F)[^\s<>"()[\]\u3000-\uffff]+)/i

/** An address, or why there is none. */
export type Found = { address: string } | Problem

/** The address that some pasted text leads to. */
export function addressIn(text: string): Found {
  const read = parseGame(text)
  if (!read.ok && read.code === 'too-long') return problemOf(read)

  // Mail may have broken a link over quoted lines.
  const links = [text, text.replace(/[\r\n][>\s]*/g, '')].flatMap((each) => {
    const address = LINK.exec(each)?.[1]?.replace(/^\//, '')
    return address ? mendAddress(address) : []
  })
  const hasRecord = read.ok || /\bmoves ?[:=]/i.test(text)
  for (const link of links) {
    if ('reason' in link) continue
    const route = parseRoute(link.address)
    const hasGame = 'game' in route || (route.view === 'play' && route.mode.from)
    // A link to some page does not outrank a game that stands beside it.
    if (hasGame || !hasRecord) return link
  }

  const ofLink = links.find((link) => 'reason' in link && /^bad(Target|Rules)/.test(link.reason))
  return ofLink ?? (read.ok ? { address: gamePath('game', read.game) } : problemOf(read))
}

/** An address as it is if it opens, or else with its game as core finds it in what chat has left. */
export function mendAddress(address: string): Found {
  const route = parseRoute(address)
  if (route.view !== 'problem') return { address }
  if (route.problem.reason !== 'badRecord') return route.problem
  const read = parseGame(address)
  if (!read.ok) return problemOf(read)

  const [view, , ...rest] = address.split(/\/|%2F/i).filter(Boolean)
  const mended = [view, encodeGame(read.game), ...rest].join('/')
  const again = parseRoute(mended)
  return again.view === 'problem' ? again.problem : { address: mended }
}
