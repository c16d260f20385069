import { encodeGame, type Game } from '@lines/core'
import { gamePath } from '../model/routes.js'
import type { WholeGame } from './context.js'

/** Shares text: by the system's sheet on a phone, and elsewhere by the clipboard. If that fails, it is shown for copying. */
export async function share(text: string, { visit }: WholeGame): Promise<void> {
  try {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches)
      // eslint-disable-next-line lines/browser-floor -- the line above asks for it
      return await navigator.share({ text })
    await navigator.clipboard.writeText(text)
    visit.notify({ text: (words) => words.copied, brief: true })
  } catch (error) {
    const hasClosedSheet = (error as Error).name === 'AbortError'
    if (!hasClosedSheet) visit.notify({ text: (words) => words.copyThis, copy: text })
  }
}

/** Shares a link to a game, or else its code, which any copy of Lines opens. */
export function shareGame(game: Game, whole: WholeGame): Promise<void> {
  return share(whole.linkTo(gamePath('game', game)) ?? encodeGame(game), whole)
}
