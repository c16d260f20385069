import { parseGame } from '@lines/core'
import { gamePath, parseRoute, problemOf, type Problem } from '../model/routes.js'
import { readText } from '../platform/files.js'
import { notify } from './notices.js'

/** Opens a record, a link or a backup, or says why it cannot. No game in progress is touched. */
export async function openText(text: string | undefined): Promise<Problem | undefined> {
  if (text === undefined) return { reason: 'badFile' }
  const read = parseGame(text)
  const linked = /^\S*#\/(\S+)$/.exec(text.trim())?.[1]
  if (linked && parseRoute(linked).view !== 'problem') location.hash = `#/${linked}`
  else if (read.ok) location.hash = `#/${gamePath('game', read.game)}`
  else if (text.trimStart().startsWith('{')) {
    location.hash = '#/scores'
    await (await import('./importBackup.js')).importBackup(text)
  } else return problemOf(read)
  return undefined
}

/** Opens whatever is pasted or dropped on the page, outside a field. */
export function acceptRecords(): void {
  async function accept(event: Event, data: DataTransfer | null): Promise<void> {
    const file = data?.files[0]
    const text = data?.getData('text/plain')
    const inField = event.target instanceof Element && event.target.closest('input, textarea')
    if (!file && (inField || !text)) return
    event.preventDefault()
    const problem = await openText(file ? await readText(file) : text)
    notify(problem && { text: (words) => words[problem.reason], detail: problem.detail })
  }
  addEventListener('paste', (event) => void accept(event, event.clipboardData))
  addEventListener('drop', (event) => void accept(event, event.dataTransfer))
  // Without this, the browser would leave the game to show the file.
  addEventListener('dragover', (event) => event.preventDefault())
}
