/** How sharing went. `cancelled` means that the player closed the system's sheet. */
export type ShareOutcome = 'shared' | 'copied' | 'cancelled' | 'failed'

/** The whole address of a path of the demo. A page that was opened from disk has none to share. */
export function linkTo(path: string): string | undefined {
  const isHosted = location.protocol.startsWith('http')
  return isHosted ? `${location.origin}${location.pathname}#/${path}` : undefined
}

/** Shares text: by the system's sheet on a phone, and elsewhere by the clipboard. */
export async function shareText(text: string): Promise<ShareOutcome> {
  try {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
      await navigator.share({ text })
      return 'shared'
    }
    await navigator.clipboard.writeText(text)
    return 'copied'
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : 'failed'
  }
}
