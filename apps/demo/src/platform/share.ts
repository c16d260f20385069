import { notify } from '../state/notices.js'

/** The whole address of a path of the demo, wherever it is hosted. */
export function linkTo(path: string): string {
  return `${location.href.replace(/[?#].*/, '')}#/${path}`
}

/** Shares text: by the system's sheet on a phone, else by the clipboard, else by showing it. */
export async function share(text: string): Promise<void> {
  try {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches)
      return await navigator.share({ text })
    await navigator.clipboard.writeText(text)
    notify({ text: (words) => words.copied, brief: true })
  } catch (error) {
    // The player closed the sheet, which needs no answer.
    if ((error as Error).name !== 'AbortError')
      notify({ text: (words) => words.copyThis, copy: text })
  }
}
