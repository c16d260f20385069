import { encodeGame, type Game } from '@lines/core'
import { gamePath } from '../model/routes.js'
import { linkTo, shareText } from '../platform/share.js'
import { notify } from './notices.js'
import { pageWords } from './words.js'

/** Shares text, and tells the player how it went. If it fails, the text is shown for copying. */
export async function share(text: string): Promise<void> {
  const outcome = await shareText(text)
  if (outcome === 'copied') notify({ text: () => pageWords.get().copied, brief: true })
  if (outcome === 'failed') notify({ text: () => pageWords.get().copyThis, copy: text })
}

/** Shares a link to a game, or else its record, which any copy of Lines opens. */
export function shareGame(game: Game): Promise<void> {
  return share(linkTo(gamePath('game', game)) ?? encodeGame(game))
}
