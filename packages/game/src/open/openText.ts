import { importBackup } from '../backup/index.js'
import type { Problem } from '../model/routes.js'
import type { WholeGame } from '../shell/context.js'
import { readText } from '../shell/files.js'
import { addressIn } from './pasted.js'

/** Opens a record, a link or a backup, or says why it cannot. No game in progress is touched. */
export async function openText(
  given: Blob | string,
  game: WholeGame,
): Promise<Problem | undefined> {
  const text = typeof given === 'string' ? given : await readText(given)
  if (text === undefined) return { reason: 'badFile' }
  const isMeantAsBackup = /lines-backup|^\s*\{\s*"/.test(text)
  if (isMeantAsBackup && game.offer.features.backup) return openBackup(text, game)
  // The host's own links need not have `#/` before their path.
  const base = game.linkTo('')
  const found = addressIn(base ? text.replaceAll(base.replace(/\/?$/, '/'), '#/') : text)
  if ('reason' in found) return found
  game.navigate(found.address)
  return undefined
}

/** As `openText`, but it tells of any problem in a notice. */
export async function openPasted(given: Blob | string, game: WholeGame): Promise<void> {
  const problem = await openText(given, game)
  game.visit.notify(problem && { text: (words) => words[problem.reason], detail: problem.detail })
}

async function openBackup(text: string, game: WholeGame): Promise<Problem | undefined> {
  const reason = await importBackup(game.visit, text, () => {
    if (game.trail.at(-1)!.kind !== 'scores') game.navigate('scores')
  })
  return reason && { reason }
}
