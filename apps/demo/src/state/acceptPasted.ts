import { notify } from './notices.js'
import { pageWords } from './words.js'

/** Opens whatever is pasted or dropped on the page, outside a field. */
export function acceptPasted(): void {
  addEventListener('paste', (event) => accept(event, event.clipboardData))
  addEventListener('drop', (event) => accept(event, event.dataTransfer))
  // Without this, the browser would leave the game to show the file.
  addEventListener('dragover', (event) => event.preventDefault())
}

function accept(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0]
  const text = data?.getData('text/plain')
  const inField = event.target instanceof Element && event.target.closest('input, textarea')
  if (!file && (inField || !text)) return
  event.preventDefault()
  open(file ?? text).catch(() => notify({ text: (words) => words.notLoaded }))
}

async function open(given: Blob | string | undefined): Promise<void> {
  const [{ openFile, openText }] = await Promise.all([import('./openText.js'), pageWords.load()])
  const problem = await (given instanceof Blob ? openFile(given) : openText(given))
  notify(problem && { text: () => pageWords.get()[problem.reason], detail: problem.detail })
}
