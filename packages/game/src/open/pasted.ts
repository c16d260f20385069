import { encodeGame, parseGame } from '@lines/core'
import { gamePath, LONGEST_ADDRESS, parseRoute, problemOf, type Problem } from '../model/routes.js'

// A piece of a link runs up to a space, or to what closes a quotation or a bracket.
const PIECE = String.raw`[^\s<>"()[\]\u3000-\uffff]+`
const LINK = new RegExp(String.raw`(?:#|%23)(?:[\r\n][\s>]*)?(?:/|%2F)(${PIECE})?`, 'gi')

// Spaces or one line break, the next piece, and whether its line ends there.
const GAP = String.raw`[^\S\r\n]*(?:\r\n?|\n)[ \t>]*|[^\S\r\n]+`
const NEXT_PIECE = new RegExp(String.raw`(${GAP})(${PIECE})(?=(\W{0,9}$)|)`, 'gmy')

// No word of a sentence starts like this.
const MORE_LINK = /^(?:\/\w|\+[a-z]|%[\da-f]{2}|[\w,+]*(?:=|%3D))/i

// Mail may end each line that it breaks with `=`. One that follows a rule's name is the link's own.
const SOFT_BREAK = /(\+[a-z]+=)|=(?=[\r\n])/gi

// Each try may replay a game, so their number must not grow with the text.
const MOST_LINKS = 5
const MOST_TRIES = 8

const UNCLEAR: Problem = { reason: 'unclearLink' }

/** An address, or why there is none. */
export type Found = { address: string } | Problem

/** The address that some pasted text leads to. */
export function addressIn(text: string): Found {
  const read = parseGame(text)
  if (!read.ok && read.code === 'too-long') return problemOf(read)
  const codeLength = read.ok ? encodeGame(read.game).length : 0
  // A text that is longer than any link can only be a record.
  const links =
    text.length > LONGEST_ADDRESS ? [] : linksIn(text.replace(SOFT_BREAK, '$1'), codeLength)
  if (links.includes(UNCLEAR)) return UNCLEAR

  // A link to some page does not outrank a game beside it, and only core can tell if that game is alone.
  const addresses = links.flatMap((link) => ('address' in link ? link.address : []))
  const ofGames = addresses.filter(holdsGame)
  const hasGame = read.ok || ofGames.length > 0 || /\bmoves ?[:=]/i.test(text)
  const [address, ...others] = read.ok ? ofGames : hasGame ? [] : addresses
  if (address) return others.every((other) => leadAlike(address, other)) ? { address } : UNCLEAR

  const reasons = ['badTarget', 'badRules', ...(hasGame ? [] : ['noSuchPage'])]
  const ofLink = links.find((link) => 'reason' in link && reasons.includes(link.reason))
  return ofLink ?? (read.ok ? { address: gamePath('game', read.game) } : problemOf(read))
}

/** An address as it is if it opens, or else with its game as core finds it in what chat has left. */
export function mendAddress(address: string): Found {
  const route = parseRoute(address)
  if (route.view !== 'problem') return { address }
  if (route.problem.reason !== 'badRecord' || address.length > LONGEST_ADDRESS) return route.problem
  const read = parseGame(address)
  if (!read.ok) return problemOf(read)

  const [view, , ...rest] = address.split(/\/|%2F/i).filter(Boolean)
  const mended = [view, encodeGame(read.game), ...rest].join('/')
  const again = parseRoute(mended)
  return again.view === 'problem' ? again.problem : { address: mended }
}

function linksIn(text: string, codeLength: number): Found[] {
  const links: Found[] = []
  for (const { 0: whole, 1: start = '', index } of text.matchAll(LINK)) {
    if (links.length === MOST_LINKS) break
    links.push(followLink(start, text.slice(index + whole.length), codeLength))
  }
  return links
}

/** Reads a link that mail may have broken, by adding pieces of the text below while they belong to it. */
function followLink(start: string, below: string, codeLength: number): Found {
  let link = start
  let tries = 0
  for (const [, gap = '', piece = '', lineEnd] of below.matchAll(NEXT_PIECE)) {
    const isWrapped = /[\r\n]/.test(gap)
    // Until it is long enough to hold the text's game, a link is not worth a try.
    if (link.length >= codeLength && !MORE_LINK.test(piece)) {
      if (++tries > MOST_TRIES) break
      const found = mendAddress(link)
      const digitFollows = /^\d/.test(piece)
      if ('reason' in found) {
        if (!isWrapped && found.reason !== 'badRecord') return found
      } else if (!(isWrapped && digitFollows && link.endsWith('/'))) {
        const joined = found.address + piece
        if (!isWhole(joined) || leadAlike(found.address, joined)) return found
        // `12` above `50` is 1250, but above `50 of us` it may be either.
        if (!isWrapped || (digitFollows && lineEnd === undefined)) return UNCLEAR
      }
    }
    link += piece
  }
  return mendAddress(link)
}

/** Whether an address opens with nothing left over. Those of puzzles and reviews take any ending. */
function isWhole(address: string): boolean {
  const route = parseRoute(address)
  if (route.view === 'puzzle') return /^[\w-]*-\d+$/.test(route.name ?? '')
  return route.view === 'review' ? route.turn !== undefined : route.view !== 'problem'
}

function holdsGame(address: string): boolean {
  const route = parseRoute(address)
  return 'game' in route || (route.view === 'play' && route.mode.from !== undefined)
}

function leadAlike(a: string, b: string): boolean {
  return a === b || JSON.stringify(parseRoute(a)) === JSON.stringify(parseRoute(b))
}
