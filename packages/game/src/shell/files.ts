const MOST_BYTES = 200_000_000

/** Offers text as a file to save. */
export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000)
}

/**
 * A file's text, if it is UTF-8, or UTF-16 with a byte-order mark. Any other encoding is refused,
 * because a character that was misread could change a seed.
 */
export async function readText(file: Blob): Promise<string | undefined> {
  if (file.size > MOST_BYTES) return undefined
  const reader = new FileReader()
  reader.readAsText(file)
  await new Promise((resolve) => (reader.onloadend = resolve))
  const text = reader.result as string | null
  return text === null || text.includes('\ufffd') || text.includes('\0') ? undefined : text
}
