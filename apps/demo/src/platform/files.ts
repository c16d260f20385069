const MOST_BYTES = 200_000_000

/** Offers text as a file to save. */
export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000)
}

/** A file's text, if it is UTF-8 or UTF-16. A guess at any other encoding could change a seed. */
export async function readText(file: Blob): Promise<string | undefined> {
  if (file.size > MOST_BYTES) return undefined
  try {
    const bytes = new Uint8Array(await file.arrayBuffer())
    // UTF-16 shows its order by its mark, or by which side of a Latin letter the zero is on.
    const encoding =
      bytes[0] === 0xff || bytes[1] === 0
        ? 'utf-16le'
        : bytes[0] === 0xfe || bytes[0] === 0
          ? 'utf-16be'
          : 'utf-8'
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}
